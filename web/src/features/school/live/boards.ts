/** Which live game on the server belongs to which game of a tournament. */
import type { LiveBoard, SavedTournament, Settings } from '../../../data/tournaments/saved';
import type { Variant } from '../../../platform/rules/types';
import type { Outcome } from '../../../platform/wasm/events';
import { gamesOf, type PlacedGame, type Section } from '../views';

/** A game of the tournament, and the latest live game that was opened for it. */
export interface LinkedGame {
  section: Section;
  game: PlacedGame;
  live: LiveBoard;
}

type Place = Pick<LiveBoard, 'round' | 'game' | 'white' | 'black'>;

function placeKey(section: number, { round, game, white, black }: Place): string {
  return [section, round, game, white, black].join();
}

const indexes = new WeakMap<LiveBoard[], Map<string, LiveBoard>>();

export function liveBoardOf({ saved: { live }, index }: Section, game: Place): LiveBoard | undefined {
  const byPlace = indexes.get(live) ?? new Map(live.map((board) => [placeKey(board.section, board), board]));
  indexes.set(live, byPlace);
  return byPlace.get(placeKey(index, game));
}

export function linkedGames(sections: Section[]): LinkedGame[] {
  return sections
    .filter(({ saved }) => saved.live.length > 0)
    .flatMap((section) =>
      section.rounds
        .flatMap((_, round) => gamesOf(section, round))
        .flatMap((game) => {
          const live = liveBoardOf(section, game);
          return live ? [{ section, game, live }] : [];
        }),
    );
}

/** The live game that is to give this one its result. */
export function awaitedBoard(section: Section, game: PlacedGame): LiveBoard | undefined {
  const live = game.outcome ? undefined : liveBoardOf(section, game);
  return live?.ended ? undefined : live;
}

/** How the pupils' game really ended, unless the teacher has set that aside. */
export function realResult({ steps }: SavedTournament, live: LiveBoard | undefined): Outcome | undefined {
  if (!live?.ended || live.ended === 'called-off') return undefined;
  return steps.some((step) => 'change' in step && step.setsAside === live.id) ? undefined : live.ended;
}

/** `game` is 0, or the number of a tie-break. */
export function variantOf({ variant, makpong }: Settings, game: number): Variant {
  return game > 0 && makpong ? 'makpong' : variant;
}

export function withBoards(saved: SavedTournament, change: (live: LiveBoard) => Partial<LiveBoard>): SavedTournament {
  return { ...saved, live: saved.live.map((live) => ({ ...live, ...change(live) })) };
}
