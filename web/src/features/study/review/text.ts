import { reasonSentence } from '../../../chess/notation/words';
import type { MistakeView } from '../../../platform/engine/protocol';
import { catalog, t } from '../../../ui/i18n';
import type english from './messages/en.json';

export const text = catalog<keyof typeof english>(
  import.meta.glob('./messages/*.json', { query: '?url', import: 'default', eager: true }),
);

export const glyphs = { inaccuracy: '?!', mistake: '?', blunder: '??' } satisfies Record<
  MistakeView['severity'],
  string
>;

export function causeSentence({ cause }: MistakeView): string {
  if (cause.kind === 'drew') return `${text('cause.drew')} ${reasonSentence({ reason: cause.reason })}`;
  if ('role' in cause) return text(`cause.${cause.kind}`, { piece: t(`role.${cause.role}`) });
  return text(`cause.${cause.kind}`, 'moves' in cause ? { moves: cause.moves } : {});
}
