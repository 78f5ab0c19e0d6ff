/** The kinds of mistake that a player can work on, and the lesson for each. */
import { choices } from '../../data/choices';
import type { MistakeView } from '../../platform/engine/protocol';

/** As much of a mistake as says why it was one. */
export type Why = Pick<MistakeView, 'cause' | 'tactic'>;

export const weaknesses = [
  'loose',
  'fork',
  'line',
  'threat',
  'allowed-mate',
  'missed-mate',
  'missed-piece',
  'count',
  'draw',
] as const;

export type Weakness = (typeof weaknesses)[number];

/** Nothing for a mistake with no plain reason, nor for a repetition, which one position does not show. */
export function weaknessOf({ cause, tactic }: Why): Weakness | undefined {
  switch (cause.kind) {
    case 'lost-piece':
      if (!tactic) return 'threat';
      return tactic.motif === 'loose' || tactic.motif === 'fork' ? tactic.motif : 'line';
    case 'let-count-run':
      return 'count';
    case 'drew':
      return cause.reason === 'repetition' ? undefined : 'draw';
    case 'weakened':
      return undefined;
    default:
      return cause.kind;
  }
}

/** The id of the lesson that teaches what the mistake overlooked. The chosen game has it. */
export function lessonFor({ cause, tactic }: Why): string {
  if (tactic && tactic.motif !== 'loose') return tactic.motif;
  switch (cause.kind) {
    case 'lost-piece':
    case 'allowed-mate':
      return 'defend';
    case 'missed-piece':
      return 'values';
    case 'missed-mate':
      return cause.moves === 1 ? 'mate' : 'rookNets';
    case 'let-count-run':
      return 'pieceCount';
    case 'drew':
      if (cause.reason === 'bare-king' && choices.value.family === 'ouk') return 'bareKing';
      return cause.reason === 'stalemate' ? 'stalemate' : 'ending';
    case 'weakened':
      return 'centre';
  }
}
