import { readFileSync } from 'node:fs';
import { program } from '../../tools/built';
import { serve } from '../../tools/serve';
import { winOver } from '../../tools/wins';
import { begin, enter, finish, password, sendForm, signUp } from './account';
import { test as base, expect } from './app';

/** Each test has a server, and so a leaderboard, of its own. */
const test = base.extend({
  // eslint-disable-next-line no-empty-pattern
  baseURL: async ({}, provide) => {
    const server = await serve(program);
    await provide(server.address);
    await server.stop();
  },
});

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test('a guest wins offline, comes online, signs up and appears on the leaderboard', async ({
    app,
    page,
    context,
  }) => {
    const win = winOver('easy', 'ouk-casual', 1);
    await expect(page.getByText('Ready to play offline')).toBeVisible();
    await context.setOffline(true);
    await page.reload();
    await begin(app, win);
    for (const [ply, move] of win.actions.entries()) {
      if (ply % 2 === 0) await app.play(move);
      else await expect(app.moves()).toHaveCount(ply + 1);
    }
    await page.getByRole('link', { name: 'Sign in to put it on the leaderboard' }).click();
    await expect(page.getByText('Waiting: won as a guest')).toBeVisible();

    await context.setOffline(false);
    const name = '<b>សុខា</b>';
    await signUp(app, name);
    await expect(page.getByText('0 points', { exact: true })).toBeVisible();
    await app.button('Add to my account').click();
    await expect(page.getByText(`Recorded for ${name}`)).toBeVisible();
    await expect(page.getByRole('definition')).toHaveText(['1', '0', '0']);
    await expect(page.getByText(/^Week of .*: 10 in all/)).toHaveCount(1);
    await app.expectAccessible();

    await page.getByRole('link', { name: 'Leaderboard', exact: true }).click();
    await expect(page.getByRole('row').nth(1)).toHaveText(`1${name}10Easy ${win.moves} moves`);
    await app.expectAccessible();
    await page.getByRole('link', { name: /^Easy/ }).click();
    await expect(app.moves()).toHaveCount(win.actions.length);
    await page.keyboard.press('End');
    await expect(app.moves().last()).toHaveAttribute('aria-current');

    await context.setOffline(true);
    await page.getByRole('link', { name: 'Leaderboard', exact: true }).click();
    await page.reload();
    await expect(page.getByRole('alert')).toHaveText('Offline. This copy is 1 minute old.');
    await expect(page.getByRole('rowheader')).toHaveText([name]);
  });
});

test('signing up from Friends returns there, once the code and a guest’s win are seen to', async ({ app, page }) => {
  const win = winOver('easy', 'ouk-casual', 1);
  await begin(app, win);
  await finish(app, win);
  await page.goto('#/friends');
  await page.getByRole('link', { name: /^Sign in/ }).click();
  await sendForm(app, 'Create account', 'Dara');
  await page.getByRole('code').waitFor();
  await page.reload();
  await app.button('I have kept it').click();
  await app.button('Add to my account').click();
  await expect(page.getByRole('textbox', { name: 'Find a player by name' })).toBeVisible();
});

test('on a shared device a win waits for the account that began it', async ({ app, page }) => {
  const win = winOver('easy', 'ouk-casual', 1);
  await signUp(app, 'Dara');
  await begin(app, win);
  await page.goto('#/account');
  await app.button('Sign out').click();
  await signUp(app, 'Somchai');
  await page.goto('#/players');
  await app.button('Dara').click();
  await finish(app, win);
  await expect(app.sheet()).toContainText('Waiting for Dara to sign in');

  await page.goto('#/players');
  await app.button('Somchai').click();
  await expect(page.getByRole('definition')).toHaveText(['0', 'None yet']);
  await page.goto('#/account');
  await expect(page.getByText('0 points', { exact: true })).toBeVisible();
  await expect(app.button('Add to my account')).toBeHidden();
  await app.button('Sign out').click();
  await enter(app, 'Sign in', 'dara');
  await expect(page.getByText('10 points', { exact: true })).toBeVisible();
});

test('a game that outlives its deleted account goes to the next', async ({ app, page }) => {
  const win = winOver('easy', 'ouk-casual', 1);
  await signUp(app, 'Dara');
  await begin(app, win);
  await page.request.delete('api/v1/account', { data: { password } });
  await finish(app, win);
  await page.goto('#/');
  await expect(page.getByText('The account Dara is no longer on the server.')).toBeVisible();
  await signUp(app, 'Dara');
  await expect(page.getByText('10 points', { exact: true })).toBeVisible();
});

test('a win is sent again after a lost answer or a busy server, and counts once', async ({ app, page, context }) => {
  const win = winOver('easy', 'ouk-casual', 1);
  await signUp(app, 'Dara');
  await begin(app, win);
  await context.route('**/v1/wins', (route) => route.fetch().then(() => route.abort()));
  await finish(app, win);
  await expect(app.sheet()).toContainText('Waiting for a connection');

  await context.unrouteAll();
  const busy = { status: 429, headers: { 'retry-after': '3' }, json: { code: 'busy' } };
  await context.route('**/v1/wins', (route) => route.fulfill(busy), { times: 1 });
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await expect(app.sheet()).toContainText('the server is busy');
  await expect(app.sheet()).toContainText('Recorded for Dara');
  await page.goto('#/account');
  await expect(page.getByText('10 points', { exact: true })).toBeVisible();
});

test('a refused win says why, and one from a newer engine waits', async ({ app }) => {
  await signUp(app, 'Dara');
  for (const [seed, changes, status] of [
    [10, { engine: 999 }, 'Waiting for the server to be updated'],
    [20, { level: 'expert' }, 'Refused: the server could not verify'],
  ] as const) {
    const win = winOver('easy', 'ouk-casual', seed);
    await begin(app, win);
    await finish(app, win, changes);
    await expect(app.sheet()).toContainText(status);
  }
});

test('one’s own rank is in view on every page', async ({ app, page, request }) => {
  let win = winOver('easy', 'ouk-casual', 1);
  await signUp(app, 'Dara');
  await page.request.post('api/v1/wins', { data: win });
  for (let player = 0; player < 22; player++) {
    await request.post('api/v1/accounts', { data: { name: `player ${player}`, password } });
    for (let game = 0; game < 2; game++)
      await request.post('api/v1/wins', { data: (win = winOver('easy', 'ouk-casual', win.seed + 1)) });
  }
  await page.goto('#/leaderboard');
  const own = page.getByRole('row', { name: /^23 Dara 10 / });
  await expect(own.getByRole('rowheader')).toBeInViewport();
  await expect(page.getByRole('rowheader')).toHaveCount(21);
  await app.button('Next page').click();
  await expect(page.getByRole('rowheader')).toHaveCount(3);
  await expect(own).toBeVisible();
  await own.getByRole('link', { name: /^Easy/ }).click();
  await page.getByRole('link', { name: 'Back' }).click();
  await expect(page.getByText('Page 2')).toBeVisible();
  await expect(page.getByRole('rowheader')).toHaveCount(3);
  await app.expectAccessible();

  await page.getByRole('button', { name: 'Best result' }).click();
  await expect(page.getByRole('rowheader').nth(19)).toBeAttached();
  await app.choose('Makruk', 'This week');
  await expect(page.getByText('No wins over the computer yet')).toBeVisible();
});

test('an account can be recovered, changed, downloaded and deleted', async ({ app, page }) => {
  const code = await signUp(app, 'สมชาย');
  await app.button('Sign out').click();
  await enter(app, 'Sign in', 'สมชาย', 'a bad guess');
  await expect(page.getByRole('alert')).toHaveText('The name or the password is wrong.');

  await app.button('Forgot your password?').click();
  await page.getByRole('textbox', { name: 'Name' }).fill('สมชาย');
  await page.getByRole('textbox', { name: 'Recovery code' }).fill(code);
  await page.locator('[name=password]').fill('the second one');
  await app.button('Set a new password').click();
  await expect(page.getByRole('code')).not.toHaveText(code);
  await app.button('I have kept it').click();

  await app.button('Change password').click();
  await page.locator('[name=password]').fill('the second one');
  await page.locator('[name=new_password]').fill('the third one');
  await app.sheetButton('Change password').click();
  await app.button('I have kept it').click();

  const [download] = await Promise.all([page.waitForEvent('download'), app.button('Download my data').click()]);
  expect(JSON.parse(readFileSync(await download.path(), 'utf8'))).toMatchObject({ name: 'สมชาย', wins: [] });

  await app.button('Delete account').click();
  await page.locator('[name=password]').fill('the third one');
  await app.sheetButton('Delete account').click();
  await enter(app, 'Sign in', 'สมชาย', 'the third one');
  await expect(page.getByRole('alert')).toBeVisible();
});
