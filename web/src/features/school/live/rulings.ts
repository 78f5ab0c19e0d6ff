/** Which live games must end, because the tournament no longer wants them, and why. */
import { queueRulings } from '../../../data/live/rulings';
import { settingsOf, type LiveBoard, type SavedTournament } from '../../../data/tournaments/saved';
import type { Ruling } from '../../../platform/api/generated';
import type { Outcome } from '../../../platform/wasm/events';
import { sectionsOrNone, type PlacedGame, type Section } from '../views';
import { liveBoardOf, variantOf, withBoards } from './boards';

const forfeits: Partial<Record<Outcome, Ruling>> = {
  'white-by-forfeit': 'black-forfeits',
  'black-by-forfeit': 'white-forfeits',
  'both-absent': 'both-forfeit',
};

/** The game of the tournament that these two now play in that place, with these colours. */
export function gameAt(
  section: Section | undefined,
  { round, game, white, black }: LiveBoard,
): Pick<PlacedGame, 'outcome'> | undefined {
  return section?.rounds[round]
    ?.map(({ games }) => games[game])
    .find((other) => other?.white === white && other.black === black);
}

function rulingOn(live: LiveBoard, section: Section): Ruling | undefined {
  const game = gameAt(section, live);
  if (!game) {
    const isSwapped = gameAt(section, { ...live, white: live.black, black: live.white });
    return isSwapped ? 'colors-swapped' : 'pairings-taken-back';
  }
  const forfeit = game.outcome && forfeits[game.outcome];
  if (forfeit) return forfeit;
  if (live.variant && live.variant !== variantOf(section.settings, live.game)) return 'rules-changed';
  const isLeftBehind = live.round < section.rounds.length - 1 || liveBoardOf(section, live)?.id !== live.id;
  return isLeftBehind ? 'called-off' : undefined;
}

/** By the live game's id. They follow from the tournament as it is, so no kind of change can be overlooked. */
export function dueRulings(saved: SavedTournament): Map<string, Ruling> {
  const sections = sectionsOrNone(saved);
  return new Map(
    saved.live.flatMap((live) => {
      const section = sections[live.section];
      const ruling = !live.ended && section && rulingOn(live, section);
      return ruling ? [[live.id, ruling] as const] : [];
    }),
  );
}

export function tellServer(saved: SavedTournament): void {
  const due = dueRulings(saved);
  queueRulings(saved.live, ({ id }) => due.get(id));
}

/** Release 0.1 did not note a live game's rules. They are taken to be the present ones, so that a change shows. */
export function withRulesNoted(saved: SavedTournament): SavedTournament {
  if (saved.live.every(({ variant, ended }) => variant ?? ended)) return saved;
  const settings = settingsOf(saved);
  return withBoards(saved, ({ variant, game }) => ({ variant: variant ?? variantOf(settings, game) }));
}
