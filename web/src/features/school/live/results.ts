/** The real results of live games, and how they stand with what the teacher has entered. */
import type { SavedTournament, Step } from '../../../data/tournaments/saved';
import type { Outcome } from '../../../platform/wasm/events';
import { sectionsOf, sectionsOrNone, scoreStep, type Section } from '../views';
import { linkedGames, realResult, type LinkedGame } from './boards';

export interface PlayedGame extends LinkedGame {
  real: Outcome;
}

/** The tournament's games that the pupils have played to the end on their devices. */
export function playedGames(sections: Section[]): PlayedGame[] {
  return linkedGames(sections).flatMap((linked) => {
    const real = realResult(linked.section.saved, linked.live);
    return real ? [{ ...linked, real }] : [];
  });
}

/** The games whose entry is not their real result, but for those where the teacher has chosen to keep it. */
export function disagreements(section: Section): PlayedGame[] {
  return playedGames([section]).filter(
    ({ game: { outcome }, live, real }) => outcome !== real && (!outcome || outcome !== live.kept),
  );
}

function ifPossible(saved: SavedTournament, steps: Step[]): SavedTournament | undefined {
  const longer = { ...saved, steps: [...saved.steps, ...steps] };
  return typeof sectionsOf(longer) === 'string' ? undefined : longer;
}

/** Enters the real result of every game that has no entry. */
export function withRealResults(saved: SavedTournament): SavedTournament {
  const steps = playedGames(sectionsOrNone(saved))
    .filter(({ game }) => !game.outcome)
    .map(({ section, game, real }) => ({ ...scoreStep(section, game, real), cameIn: true }));
  if (steps.length === 0) return saved;
  // A knock-out refuses a winner once the loser has played on. That game then stays among the disagreements.
  const filled = ifPossible(saved, steps) ?? steps.reduce((last, step) => ifPossible(last, [step]) ?? last, saved);
  // A draw may have brought back a tie-break that has been played too.
  return filled === saved ? saved : withRealResults(filled);
}

/** Whether a game with a real result is in `before`, and no longer in `after`. */
export function removesPlayedGame(before: SavedTournament, after: SavedTournament): boolean {
  const remaining = new Set(linkedGames(sectionsOrNone(after)).map(({ live }) => live.id));
  return playedGames(sectionsOrNone(before)).some(({ live }) => !remaining.has(live.id));
}
