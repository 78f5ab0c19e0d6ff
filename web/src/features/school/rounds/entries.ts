/** What the teacher enters about a game or a player, where a live game may have a say too. */
import type { Outcome } from '../../../platform/wasm/events';
import { change, question, take, takeConfirmed } from '../changes';
import { awaitedBoard, liveBoardOf, realResult } from '../live/boards';
import { text } from '../text';
import { gamesOf, nameOf, scoreStep, type PlacedGame, type Section } from '../views';

/** Enters a result, or clears it, which brings back the real one if there is one. Gives the reason if it cannot. */
export function enterResult(section: Section, game: PlacedGame, entry: Outcome | undefined): string | undefined {
  const outcome = entry ?? realResult(section.saved, liveBoardOf(section, game));
  if (outcome && outcome === game.outcome) return entry ? undefined : text('real.stays');
  return take(section.saved.id, scoreStep(section, game, outcome));
}

/** A tap enters that result, or clears it if it is there. */
export function toggleResult(section: Section, game: PlacedGame, tapped: Outcome): string | undefined {
  return enterResult(section, game, game.outcome?.startsWith(tapped) ? undefined : tapped);
}

/** Leaves the game with no result though its live game had one, so that it can be played again or paired anew. */
export function setRealResultAside(section: Section, game: PlacedGame): string | undefined {
  return take(section.saved.id, { ...scoreStep(section, game, undefined), setsAside: liveBoardOf(section, game)?.id });
}

/** A player who is in a live game may be leaving now, or only after it, so the teacher is asked. */
export function withdraw(section: Section, player: number): string | undefined {
  const { saved, index, rounds } = section;
  const game = gamesOf(section, rounds.length - 1).find(
    (game) => [game.white, game.black].includes(player) && awaitedBoard(section, game),
  );
  if (!game) return change(section, { kind: 'withdraw', player });
  const leaves = { section: index, change: { kind: 'withdraw', player } } as const;
  const forfeit = scoreStep(section, game, game.white === player ? 'black-by-forfeit' : 'white-by-forfeit');
  const name = nameOf(section, player);
  question.value = {
    title: text('withdraw.playing', { name }),
    text: text('withdraw.playing.about'),
    answers: [
      [text('withdraw.later'), () => takeConfirmed(saved.id, leaves)],
      [text('withdraw.now'), () => takeConfirmed(saved.id, leaves, forfeit)],
    ],
  };
  return undefined;
}

/** The rounds of a Swiss tournament for which the player can have a half-point bye, or has one. */
export function excusableRounds(section: Section, player: number): number[] {
  const { format, standings, withdrawn, excused, rounds } = section;
  if (format.kind !== 'swiss' || withdrawn.includes(player)) return [];
  const played = standings.find((row) => row.player === player)?.rounds ?? [];
  return [...Array(format.rounds).keys()].filter((round) => {
    const encounter = played[round];
    if (!encounter || encounter.kind === 'absent' || excused[player]?.includes(round)) return true;
    return round === rounds.length - 1 && (encounter.kind === 'bye' || encounter.points === undefined);
  });
}
