import { account } from '../account/account';
import { randomId, randomInteger } from '../random';
import { paths } from '../route';
import { engineVersion, levelStep, opposite, sianStep } from '../rules';
import type { ByColor, Color, Variant } from '../rules/types';
import { requestPersistence } from '../storage/database';
import { saveGame } from '../storage/games';
import { FORMAT, type Computer, type Friend, type SavedGame } from '../storage/saved';
import type { Choices } from './choices';

/** Saves a new game and returns its address. */
function begin(variant: Variant, player: Color, opponent: Computer | Friend): string {
  const [id, now] = [randomId(), Date.now()];
  const record = { variant, actions: [] };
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

export function startGame(choices: Choices): void {
  const { level, side, practiceStep, thinkingSeconds, whiteMinutes, blackMinutes } = choices;
  const variant = choices[choices.family];
  if (choices.opponent === 'friend') {
    const times = choices.clock ? { white: whiteMinutes * 60_000, black: blackMinutes * 60_000 } : undefined;
    location.assign(begin(variant, 'white', friend(times, choices.incrementSeconds * 1000)));
    return;
  }
  const step = Math.max(1, Math.min(sianStep(), Math.round(practiceStep)));
  const strength =
    level === 'practice' ? { step, thinkingTime: thinkingSeconds * 1000 } : { step: levelStep(level), level };
  const player = side === 'random' ? (randomInteger() % 2 ? 'white' : 'black') : side;
  location.assign(begin(variant, player, computer(strength)));
}

/** The same two players with the colours swapped. Each keeps their seat and their time. */
export function startRematch({ player, opponent }: SavedGame, variant: Variant): void {
  const clock = opponent.kind === 'friend' ? opponent.clock : undefined;
  const swapped = clock && { white: clock.start.black, black: clock.start.white };
  const next = opponent.kind === 'computer' ? computer(opponent) : friend(swapped, clock?.increment ?? 0);
  location.replace(begin(variant, opposite(player), next));
}
