/** The editor's position lives in the address, so a reload keeps it and a link shares it. */
import { choices } from '../../../data/choices';
import { variants, viewPosition } from '../../../platform/rules';
import type { Variant } from '../../../platform/rules/types';
import { draftOf, readDraft, type Draft } from './draft';
import { problemSentence, text } from './text';

export function startDraft(variant: Variant): Draft {
  return draftOf(variant, viewPosition({ variant, actions: [] }).fen);
}

function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    // A link that was cut short. Reading it as it stands says what is wrong with it.
    return part.replaceAll('%2F', '/').replaceAll('%20', ' ');
  }
}

/** The position that the address's parts hold. If they cannot be read, it is the start, and `fault` says why. */
export function draftAt([, id, ...rest]: readonly string[]): { draft: Draft; fault?: string } {
  const known = variants.find((variant) => variant === id);
  const variant = known ?? choices.peek()[choices.peek().family];
  const draft = rest.length === 0 ? startDraft(variant) : readDraft(variant, decoded(rest.join('/')));
  if ('kind' in draft)
    return { draft: startDraft(variant), fault: text('badLink', { reason: problemSentence(draft) }) };
  return { draft, fault: id && !known ? text('unknownRules') : undefined };
}
