import type { Puzzle } from '../../../chess/puzzles/puzzles';
import type { Task } from '../../../chess/task/task';
import { choices } from '../../../data/choices';
import { mainVariants } from '../../../platform/rules';

/** A puzzle has one solution, so it has only one thing to say of any other move. */
export type Fault = 'wrong';

/** The puzzle in the chosen game's default rule set. */
export function puzzleTask({ id, fen, moves, themes }: Puzzle): Task<Fault> {
  return {
    start: { variant: mainVariants[choices.value.family][0], fen, actions: [] },
    about: { subject: `puzzle.${id}`, topics: themes.map((theme) => `puzzle.${theme}`), isStrict: true },
    replyPause: 500,
    wrongMoves: 700,
    hintsPieceFirst: true,
    next: ({ record: { actions }, position }) => {
      const due = moves[actions.length];
      if (!due) return 'solved';
      if (actions.length % 2 === 0) return { reply: due };
      return {
        judge: ({ move }) => (move.uci === due ? undefined : 'wrong'),
        hint: () => position.moves.find(({ uci }) => uci === due),
      };
    },
  };
}
