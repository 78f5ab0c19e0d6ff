import { account } from '../../data/account';
import type { Choices } from '../../data/choices';
import { FORMAT, type Computer, type Friend, type SavedGame } from '../../data/games/saved';
import { saveGame } from '../../data/games/store';
import { randomId, randomInteger } from '../../platform/random';
import { engineVersion, levelStep, opposite, sianStep } from '../../platform/rules';
import type { ByColor, Color, GameRecord, Variant } from '../../platform/rules/types';
import { requestPersistence } from '../../platform/storage/database';
import { paths, replaceScreen } from '../../ui/route';

/** Saves a new game and returns its address. */
function begin(start: Pick<GameRecord, 'variant' | 'fen'>, player: Color, opponent: Computer | Friend): string {
  const [id, now] = [randomId(), Date.now()];
  const record = { ...start, actions: [] };
  saveGame({ version: FORMAT, id, createdAt: now, updatedAt: now, record, player, opponent, plies: 0 });
  requestPersistence();
  return paths.game(id);
}

function computer({ step, level, thinkingTime }: Pick<Computer, 'step' | 'level' | 'thinkingTime'>): Computer {
  const ranked = level !== undefined;
  return {
    kind: 'computer',
    step,
    level,
    thinkingTime,
    seed: randomInteger(),
    engine: engineVersion(),
    ranked,
    owner: account.value,
  };
}

function friend(start: ByColor<number> | undefined, increment: number): Friend {
  return { kind: 'friend', clock: start && { start, increment, left: start, past: [] } };
}

/** A game from a `fen` is always practice, so it is never ranked. */
export function startGame(choices: Choices, fen?: string): void {
  const { side, practiceStep, thinkingSeconds, whiteMinutes, blackMinutes } = choices;
  const level = fen ? 'practice' : choices.level;
  const start = { variant: choices[choices.family], ...(fen && { fen }) };
  if (choices.opponent === 'friend') {
    const times = choices.clock ? { white: whiteMinutes * 60_000, black: blackMinutes * 60_000 } : undefined;
    location.assign(begin(start, 'white', friend(times, choices.incrementSeconds * 1000)));
    return;
  }
  const step = Math.max(1, Math.min(sianStep(), Math.round(practiceStep)));
  const strength =
    level === 'practice' ? { step, thinkingTime: thinkingSeconds * 1000 } : { step: levelStep(level), level };
  const player = side === 'random' ? (randomInteger() % 2 ? 'white' : 'black') : side;
  location.assign(begin(start, player, computer(strength)));
}

/**
 * The same two players from the same start, with the colours swapped. Each keeps their seat and their time. Whoever
 * practises a position against the computer keeps their side.
 */
export function startRematch({ player, opponent, record: { fen } }: SavedGame, variant: Variant): void {
  const clock = opponent.kind === 'friend' ? opponent.clock : undefined;
  const swapped = clock && { white: clock.start.black, black: clock.start.white };
  const next = opponent.kind === 'computer' ? computer(opponent) : friend(swapped, clock?.increment ?? 0);
  const side = fen && opponent.kind === 'computer' ? player : opposite(player);
  replaceScreen(begin({ variant, ...(fen && { fen }) }, side, next));
}
