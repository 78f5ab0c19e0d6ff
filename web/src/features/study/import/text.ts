import { variantName } from '../../../chess/notation/words';
import type { Cause, Note, Problem } from '../../../platform/wasm/records';
import { catalog, t } from '../../../ui/i18n';
import type english from './messages/en.json';

export const text = catalog<keyof typeof english>(
  import.meta.glob('./messages/*.json', { query: '?url', import: 'default', eager: true }),
);

export function noteText({ kind, ...values }: Note): string {
  return text(`note.${kind}`, values);
}

export function placeText({ game, line, at }: Problem): string | undefined {
  const place = game === undefined ? undefined : text('problem.place', { game, line });
  if (!at) return place;
  const values = { number: at.number, color: t(`color.${at.color}`), text: at.text, rules: variantName(at.variant) };
  return `${place ?? ''} · ${text('problem.move', values)}`;
}

export function causeText(cause: Cause): string {
  if (cause.kind === 'refused') return t(`refusal.${cause.refusal}`);
  const { kind, ...values } = cause;
  return text(`cause.${kind}`, cause.kind === 'no-such-piece' ? { ...values, role: t(`role.${cause.role}`) } : values);
}
