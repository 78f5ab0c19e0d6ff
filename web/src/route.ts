import { signal } from '@preact/signals';

/** Screens live after the `#`, so the app needs nothing of a server and works under any path. */
export const paths = {
  start: '#/',
  games: '#/games',
  game: (id: string): string => `#/game/${id}`,
  guide: '#/guide',
  topic: (id: string): string => `#/guide/${id}`,
  settings: '#/settings',
  leaderboard: '#/leaderboard',
  replay: (seed: number): string => `#/replay/${seed}`,
  account: '#/account',
};

function parts(): string[] {
  return location.hash.split('/').slice(1);
}

/** The address's parts: `['game', ID]` for a game. */
export const route = signal(parts());

addEventListener('hashchange', () => {
  route.value = parts();
  scrollTo(0, 0);
});
