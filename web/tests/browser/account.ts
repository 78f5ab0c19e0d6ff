/** What a player does with an account. */
import type { Win } from '../../tools/wins';
import { expect, type App } from './app';

export const password = 'correct horse';

type Action = 'Create account' | 'Sign in';

export async function sendForm(app: App, action: Action, name: string, secret = password) {
  await app.choose(action);
  await app.page.getByRole('textbox', { name: 'Name' }).fill(name);
  await app.page.locator('[name=password]').fill(secret);
  await app.button(action).click();
}

export async function enter(app: App, action: Action, name: string, secret = password) {
  await app.page.goto('#/account');
  await sendForm(app, action, name, secret);
}

export async function signUp(app: App, name: string) {
  await enter(app, 'Create account', name);
  const code = await app.page.getByRole('code').innerText();
  await app.button('I have kept it').click();
  return code;
}

/** Starts the game that has this win's seed: the app takes its top 21 bits from one number, and the rest from another. */
export async function begin(app: App, { seed }: Win) {
  await app.page.goto('#/');
  await app.page.evaluate((seed) => {
    const real = crypto.getRandomValues.bind(crypto);
    crypto.getRandomValues = ((numbers: Uint32Array) => {
      crypto.getRandomValues = real;
      return Object.assign(numbers, [0, seed]);
    }) as typeof real;
  }, seed);
  await app.start('Ouk Chatrang', 'Easy');
}

/** Skips to the last move of a game that has begun, and plays it. */
export async function finish(app: App, { seed, variant, actions }: Win, changes = {}) {
  const isThis = (game: Awaited<ReturnType<App['stored']>>[0]) =>
    game.opponent.kind === 'computer' && game.opponent.seed === seed;
  await expect.poll(async () => (await app.stored()).filter(isThis)).toHaveLength(1);
  for (const game of (await app.stored()).filter(isThis)) {
    await app.store(game.id, {
      ...game,
      opponent: { ...game.opponent, ...changes },
      record: { variant, actions: actions.slice(0, -1) },
    });
    await app.page.goto(`#/game/${game.id}`);
  }
  await app.page.reload();
  await app.play(actions.at(-1) ?? '');
  await expect(app.sheet()).toContainText('You win!');
}
