import type { Puzzle } from '../../../chess/puzzles/puzzles';
import { solving, type Fault } from '../../../chess/puzzles/solving';
import type { Task } from '../../../chess/task/task';
import { choices } from '../../../data/choices';
import { mainVariants } from '../../../platform/rules';

export type { Fault };

/** The puzzle in the chosen game's default rule set. */
export function puzzleTask({ id, fen, moves, themes }: Puzzle): Task<Fault> {
  return {
    ...solving({ variant: mainVariants[choices.value.family][0], fen, actions: [] }, moves),
    about: { subject: `puzzle.${id}`, topics: themes.map((theme) => `puzzle.${theme}`), isStrict: true },
  };
}
