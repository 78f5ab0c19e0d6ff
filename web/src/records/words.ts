import { catalog, t } from '../i18n';
import { variantName } from '../i18n/words';
import type { Study } from '../studies/study';
import type { Cause, Note, Problem } from '../wasm/records';
import type english from './messages/en.json';

export const message = catalog<keyof typeof english>(import.meta.glob('./messages/*.json', { import: 'default' }));

function tag({ tags }: Study, name: string): string | undefined {
  return tags.find(([known, value]) => known === name && !['', '?', '-'].includes(value))?.[1];
}

/** The players, or else the event, as far as the tags tell. */
export function caption(study: Study): string | undefined {
  const [white, black] = [tag(study, 'White'), tag(study, 'Black')];
  return (white ?? black) ? `${white ?? t('color.white')} – ${black ?? t('color.black')}` : tag(study, 'Event');
}

export function resultText(result: Study['result']): string {
  return { '1-0': '1–0', '0-1': '0–1', '1/2-1/2': '½–½', '*': '' }[result];
}

export function noteText({ kind, ...values }: Note): string {
  return message(`note.${kind}`, values);
}

export function placeText({ game, line, at }: Problem): string | undefined {
  const place = game === undefined ? undefined : message('problem.place', { game, line });
  if (!at) return place;
  const values = { number: at.number, color: t(`color.${at.color}`), text: at.text, rules: variantName(at.variant) };
  return `${place ?? ''} · ${message('problem.move', values)}`;
}

export function causeText(cause: Cause): string {
  if (cause.kind === 'refused') return t(`refusal.${cause.refusal}`);
  const { kind, ...values } = cause;
  return message(
    `cause.${kind}`,
    cause.kind === 'no-such-piece' ? { ...values, role: t(`role.${cause.role}`) } : values,
  );
}
