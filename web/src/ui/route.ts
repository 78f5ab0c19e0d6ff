import { signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import type { Color, Variant } from '../platform/rules/types';
import { replaceVisit, visit, writeAddress } from './visits';

/** Screens live after the `#`, so the app needs nothing of a server and works under any path. */
export const paths = {
  start: '#/',
  journey: '#/journey',
  /** Starts a game against this opponent of the journey, the lowest being 1. */
  playOpponent: (rung: number): string => `#/play/${rung}`,
  awards: '#/awards',
  games: '#/games',
  game: (id: string): string => `#/game/${id}`,
  review: (id: string, ply = 0, mode = ''): string => `#/review/${id}/${ply}/${mode}`,
  learn: '#/learn',
  lessons: '#/lessons',
  lesson: (id: string): string => `#/lessons/${id}`,
  puzzles: '#/puzzles',
  puzzle: (kind: string, id = ''): string => `#/puzzles/${kind}/${id}`,
  puzzleRun: '#/run',
  weakSpots: '#/weak',
  /** The player's own positions: those that are `due`, or those of one weakness. */
  weakDrill: (kind: string): string => `#/weak/${kind}`,
  endgames: '#/endgames',
  /** With no mode, in the one that the player last chose. */
  endgame: (id: string, mode?: 'mate'): string => `#/endgames/${id}${mode ? `/${mode}` : ''}`,
  newAnalysis: '#/analysis',
  /** After the move at `at`, or at the end, and from this side of the board. */
  analysis: (id: string, at?: number, side: Color = 'white'): string =>
    `#/analysis/${id}${at === undefined ? '' : `/${at}/${side}`}`,
  editor: '#/editor',
  edit: (variant: Variant, fen: string): string => `#/editor/${variant}/${encodeURIComponent(fen)}`,
  import: '#/import',
  shared: (payload: string): string => `#/shared/${payload}`,
  guide: '#/guide',
  topic: (id: string): string => `#/guide/${id}`,
  settings: '#/settings',
  keep: '#/keep',
  /** `page` is the address to go on to. */
  arrive: (payload = '', page = '#/'): string => `#/arrive/${payload}${page.length > 2 ? page.slice(1) : ''}`,
  leaderboard: '#/leaderboard',
  replay: (seed: number): string => `#/replay/${seed}`,
  account: '#/account',
  /** Signs in, and then returns to the screen that asked for it. */
  signIn: '#/account/return',
  players: '#/players',
  player: (name: string): string => `#/player/${encodeURIComponent(name)}`,
  together: '#/together',
  invite: '#/together/invite',
  friends: '#/friends',
  challenge: (name: string): string => `#/challenge/${encodeURIComponent(name)}`,
  host: '#/together/host',
  watch: '#/together/watch',
  blocked: '#/together/blocked',
  /** Takes any code: a game's, a seat's, an exhibition's or its host's. */
  join: (code: string): string => `#/join/${code}`,
  live: (id: string): string => `#/live/${id}`,
  simul: (id: string, board: number | 'join' | 'new' | '' = ''): string => `#/simul/${id}/${board}`,
  arenas: '#/arena',
  arena: (id: string): string => `#/arena/${id}`,
  ratings: '#/ratings',
  school: '#/school',
  newClass: '#/school/new',
  /** A class, as its teachers see it. */
  taught: (id: string, page = ''): string => `#/school/class/${id}/${page}`,
  course: (meeting: number | '' = ''): string => `#/school/course/${meeting}`,
  teach: '#/school/teach',
  /** Where pupils sign in. */
  class: '#/class',
  roster: (id: string): string => `#/class/names/${id}`,
  classCode: (code = ''): string => `#/class/code/${code}`,
  pupil: (id: string): string => `#/class/pupil/${id}`,
  card: (secret: string): string => `#/class/card/${secret}`,
  homework: (id = ''): string => `#/class/homework/${id}`,
  teachersBoard: '#/class/board',
  keepAccount: '#/class/keep',
  tournaments: '#/tournaments',
  newTournament: '#/tournaments/new',
  classTournament: (id: string): string => `#/tournaments/new/${id}`,
  tournament: (id: string, section: number | 'all' = 0, page = 'round'): string =>
    `#/tournaments/${id}/${section}/${page}`,
  paper: '#/paper',
  worksheet: (theme = '', tasks = ''): string => `#/paper/worksheet/${theme}/${tasks}`,
  scoreSheet: '#/paper/score-sheet',
  certificates: '#/paper/certificates',
};

function partsOf(address: string): string[] {
  return address.split('/').slice(1);
}

/** The address's parts: `['game', ID]` for a game. */
export const route = signal<string[]>([]);
visit.subscribe(({ address }) => (route.value = partsOf(address)));

/** Returns to the screen that this one was reached from. One that was opened by a link gives way to `above`. */
export function goBack(above: string): void {
  if (visit.peek().depth > 0) history.back();
  else replaceVisit(above);
}

/** Leaves this screen for good: Back will not return to it. Use it for `location.replace`, which looks like a step. */
export function replaceScreen(address: string): void {
  // The same screen twice in a row would make Back seem to do nothing.
  if (visit.peek().from === address) history.back();
  else replaceVisit(address);
}

/** The `onClick` of a link whose screen takes this one's place. */
export function inPlace(event: MouseEvent & { currentTarget: HTMLAnchorElement }): void {
  event.preventDefault();
  replaceScreen(event.currentTarget.hash);
}

/** Changes the address at once within a screen, with no step for the Back button and no scrolling. */
export function replaceAddress(address: string): void {
  route.value = partsOf(address);
  writeAddress(address);
}

/** Keeps the address up to date without a word to the router, so that a reload or Back returns to this place. */
export function useAddress(address: string | false): void {
  const shown = visit.value;
  useLayoutEffect(() => {
    if (!address) return undefined;
    // Browsers refuse an address that changes too often. So it waits for a pause, or for a click that may lead away.
    const pending = new AbortController();
    const write = (): void => {
      if (!pending.signal.aborted && visit.peek() === shown) writeAddress(address);
      pending.abort();
    };
    setTimeout(write, 200);
    addEventListener('click', write, { capture: true, signal: pending.signal });
    return () => pending.abort();
  }, [address, shown]);
}
