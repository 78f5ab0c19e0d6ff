import { account } from '../../data/account';
import { choices as remembered, type Choices } from '../../data/choices';
import { FORMAT, type Clock, type Computer, type Friend, type Odds, type SavedGame } from '../../data/games/saved';
import { saveGame } from '../../data/games/store';
import { results } from '../../data/journey/results';
import { clampRung, levelRung, rungOf } from '../../data/journey/rungs';
import { nextRung } from '../../data/journey/suggestion';
import { randomId, randomInteger } from '../../platform/random';
import {
  engineVersion,
  opposite,
  shapeLetters,
  sianRung,
  sianStep,
  stepRung,
  viewPosition,
  viewRung,
} from '../../platform/rules';
import type { ByColor, Color, GameRecord, Variant } from '../../platform/rules/types';
import { requestPersistence } from '../../platform/storage/database';
import { paths, replaceScreen } from '../../ui/route';

type Start = Pick<GameRecord, 'variant' | 'fen'>;
type Strength = Pick<Computer, 'rung' | 'step' | 'level' | 'thinkingTime'>;

/** Saves a new game and returns its address. */
function begin({ variant, fen }: Start, player: Color, opponent: Computer | Friend): string {
  const [id, now] = [randomId(), Date.now()];
  const record = { variant, ...(fen && { fen }), actions: [] };
  saveGame({ version: FORMAT, id, createdAt: now, updatedAt: now, record, player, opponent, plies: 0 });
  requestPersistence();
  return paths.game(id);
}

function clockOf(start: ByColor<number>, increment: number): Clock {
  return { start, increment, left: start, past: [] };
}

/** The clock for the next game. With the colours swapped, each player keeps their time. */
function rewound({ start, increment }: Clock): Clock {
  return clockOf({ white: start.black, black: start.white }, increment);
}

/** A rung, with the highest of release 0.1's steps that is no stronger, so that such a release can go on with the game. */
function strengthOf(rung: number): Strength {
  let step = sianStep();
  while (step > 1 && stepRung(step) > rung) step--;
  return { rung, step, level: viewRung(rung).level };
}

function computer({ rung, step, level, thinkingTime }: Strength, clock: Clock | undefined): Computer {
  const fresh = { seed: randomInteger(), engine: engineVersion(), ranked: level !== undefined, helps: 0 };
  return { kind: 'computer', rung, step, level, thinkingTime, clock, ...fresh, owner: account.value };
}

function beginAgainst(strength: Strength, choices: Choices, start: Start): string {
  const { side, computerClock, computerMinutes, computerIncrement } = choices;
  const time = computerMinutes * 60_000;
  const clock = computerClock ? clockOf({ white: time, black: time }, computerIncrement * 1000) : undefined;
  const player = side === 'random' ? (randomInteger() % 2 ? 'white' : 'black') : side;
  return begin(start, player, computer(strength, clock));
}

/** The start position without one of the giver's pieces. */
function withOdds(variant: Variant, { giver, role }: Odds): string {
  const letter = giver === 'white' ? shapeLetters[role] : shapeLetters[role].toLowerCase();
  return viewPosition({ variant, actions: [] }).fen.replace(letter, '1');
}

function beginWithFriend(start: Start, player: Color, clock: Clock | undefined, odds: Odds | undefined): string {
  const fen = odds ? withOdds(start.variant, odds) : start.fen;
  return begin({ ...start, fen }, player, { kind: 'friend', clock, odds });
}

/** The opponent that the options' slider stands at. */
export function chosenRung({ rung, practiceStep }: Choices): number {
  if (rung) return clampRung(rung);
  return rung === undefined && practiceStep ? rungOf({ step: Math.round(practiceStep) }) : nextRung(results.value);
}

/** Saves a new game against one of the journey's opponents, with the remembered options, and returns its address. */
export function beginRung(rung: number, variant = remembered.value[remembered.value.family]): string {
  return beginAgainst(strengthOf(rung), remembered.value, { variant });
}

/** A game from a `fen` is always practice, so it is never ranked. */
export function startGame(choices: Choices, fen?: string): void {
  const start = { variant: choices[choices.family], fen };
  if (choices.opponent === 'friend') {
    const times = { white: choices.whiteMinutes * 60_000, black: choices.blackMinutes * 60_000 };
    const clock = choices.clock ? clockOf(times, choices.incrementSeconds * 1000) : undefined;
    const odds = fen || choices.odds === 'none' ? undefined : { giver: choices.oddsGiver, role: choices.odds };
    location.assign(beginWithFriend(start, 'white', clock, odds));
    return;
  }
  const rung = fen || choices.level === 'practice' ? chosenRung(choices) : levelRung(choices.level);
  const strength: Strength =
    rung === sianRung() ? { step: sianStep(), thinkingTime: choices.thinkingSeconds * 1000 } : strengthOf(rung);
  location.assign(beginAgainst(fen ? { ...strength, level: undefined } : strength, choices, start));
}

/**
 * The same two players from the same start, with the colours swapped. Each keeps their seat, their time and their odds.
 * Whoever practises a position against the computer keeps their side.
 */
export function startRematch({ player, opponent, record: { fen } }: SavedGame, variant: Variant): void {
  const clock = opponent.kind === 'live' ? undefined : opponent.clock && rewound(opponent.clock);
  if (opponent.kind === 'computer') {
    replaceScreen(begin({ variant, fen }, fen ? player : opposite(player), computer(opponent, clock)));
    return;
  }
  const odds = opponent.kind === 'friend' ? opponent.odds : undefined;
  const swapped = odds && { ...odds, giver: opposite(odds.giver) };
  replaceScreen(beginWithFriend({ variant, fen }, opposite(player), clock, swapped));
}
