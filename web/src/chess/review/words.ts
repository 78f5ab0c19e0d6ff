/** Why a move is bad, in words and arrows. */
import type { MistakeView } from '../../platform/engine/protocol';
import { readMove } from '../../platform/rules';
import type { GameRecord, MoveView } from '../../platform/rules/types';
import { catalog, t } from '../../ui/i18n';
import { moveInWords } from '../notation/MoveText';
import { squareText } from '../notation/squares';
import { reasonSentence } from '../notation/words';
import type english from './messages/en.json';
import type { Why } from './weakness';

const text = catalog<keyof typeof english>(
  import.meta.glob('./messages/*.json', { query: '?url', import: 'default', eager: true }),
);

export type Explained = Why & Pick<MistakeView, 'played' | 'better'>;

/** The move at this place of a line that starts where `before` ends. */
function moveIn(before: GameRecord, line: string[], at: number): MoveView | undefined {
  try {
    const reading = readMove({ ...before, actions: [...before.actions, ...line.slice(0, at)] }, line[at] ?? '');
    return 'move' in reading ? reading.move : undefined;
  } catch {
    return undefined;
  }
}

/** The opponent's move that punishes the mistake, if one move shows it. */
export function punishment({ cause, tactic, played }: Explained): string | undefined {
  const isAtOnce = cause.kind === 'allowed-mate' || (cause.kind === 'lost-piece' && (tactic?.at ?? 1) === 1);
  return isAtOnce ? played[1] : undefined;
}

/** With the game `before` the mistake, it also names the move that punishes it. */
export function causeSentence(mistake: Explained, before?: GameRecord): string {
  const { cause, tactic, played } = mistake;
  const goal = before?.variant === 'kar-ouk' ? 'check' : 'mate';
  const reply = before && punishment(mistake) ? moveIn(before, played, 1) : undefined;
  const move = reply && moveInWords(reply);
  switch (cause.kind) {
    case 'drew':
      return `${text('drew')} ${reasonSentence({ reason: cause.reason })}`;
    case 'allowed-mate':
      return text(move ? 'allowed-mate.by' : 'allowed-mate', { moves: cause.moves, goal, move: move ?? '' });
    case 'missed-mate':
      return text('missed-mate', { moves: cause.moves, goal });
    case 'missed-piece':
      return text(`missed.${tactic?.motif ?? 'other'}`, { piece: t(`role.${cause.role}`) });
    case 'lost-piece': {
      const values = { piece: t(`role.${cause.role}`), square: tactic ? squareText(tactic.target) : '' };
      const motif = tactic?.motif ?? 'other';
      return move ? text(`lost.${motif}.by`, { ...values, move }) : text(`lost.${motif}`, values);
    }
    default:
      return text(cause.kind);
  }
}
