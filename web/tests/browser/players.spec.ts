import { copyFileSync, rmSync } from 'node:fs';
import { winOver } from '../../tools/wins';
import { begin, enter, finish, password, signUp } from './account';
import { downloaded, expect } from './app';
import { test, type Device } from './devices';

const gameRows = ({ page }: Device) => page.getByRole('main').getByRole('listitem');
const score = ({ page }: Device) => page.getByRole('definition');

async function addPlayer(app: Device, name: string) {
  await app.page.goto('#/players');
  await app.button('Add a player').click();
  await app.page.getByRole('textbox', { name: 'Name' }).fill(name);
  await app.sheetButton('Save').click();
  await expect(app.status()).toHaveText(name);
}

/** Two taps from home. */
async function become(app: Device, name: string) {
  await app.page.goto('#/');
  await app.link('Change player').click();
  await app.button(name).click();
  await expect(app.status()).toHaveText(name);
}

async function playFriend(app: Device, moves: string) {
  await app.page.goto('#/');
  await app.start('Friend');
  await app.play(moves);
  await expect(app.moves()).toHaveCount(moves.split(' ').length);
}

/** Coming online starts a sync at once. */
async function sync(app: Device) {
  await app.page.goto('#/account');
  await Promise.all([app.page.waitForResponse('**/sync'), app.page.reload()]);
  await expect(app.page.getByText('Everything is saved to your account.')).toBeVisible();
}

test('players on one device keep their things apart, and are backed up and removed', async ({ device }) => {
  const [app, other] = [await device(), await device()];
  const { page } = app;
  await page.goto('/');
  await expect(app.status()).toHaveText('Mekong');
  await playFriend(app, 'e3e4');
  const firstGame = page.url();
  await addPlayer(app, 'Bopha');
  await expect(app.link('Continue your game')).toBeHidden();
  await page.goto(firstGame);
  await expect(app.status()).toContainText('not among the games of Bopha');
  await page.goto('#/settings');
  await app.choose('Dark');
  await playFriend(app, 'c3c4 c6c5');
  await page.reload();
  await expect(app.moves()).toHaveCount(2);

  await become(app, 'Player 1');
  await expect(page.locator('html')).not.toHaveClass(/dark/);
  await app.link('Continue your game').click();
  await expect(app.moves()).toHaveText(['e4']);
  await page.goto('#/players');
  await app.button('Name and picture of Player 1').click();
  await page.getByRole('textbox', { name: 'Name' }).fill(' bopha');
  await app.sheetButton('Save').click();
  await expect(page.getByRole('alert')).toContainText('has that name');
  await app.expectAccessible();
  await page.getByRole('textbox', { name: 'Name' }).fill('<i>Dara');
  await app.sheetButton('Save').click();
  await app.expectAccessible();

  await page.goto('#/settings');
  const buffer = await downloaded(app.button('Back up all 2 players'));
  await other.page.goto('/#/settings');
  for (const said of [/^For <i>Dara, Bopha: 2 games added/, /already here/]) {
    await other.page.locator('input[type=file]').setInputFiles({ name: 'all.json', mimeType: 'text/plain', buffer });
    await expect(other.page.getByRole('status')).toHaveText(said);
  }
  await become(other, 'Bopha');
  await other.link('Continue your game').click();
  await expect(other.moves()).toHaveText(['c4', 'c5']);

  await page.goto('#/players');
  await app.button('Remove <i>Dara from this device').click();
  await expect(app.sheet().getByRole('listitem')).toHaveText(['1 game']);
  await app.sheetButton('Remove').click();
  await expect(app.button('<i>Dara')).toBeHidden();
  await expect
    .poll(() => page.evaluate(async () => (await indexedDB.databases()).some(({ name }) => name === 'mekong')))
    .toBe(false);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain('Dara');
  await page.goto('#/games');
  await page.reload();
  await expect(gameRows(app)).toHaveText([/With a friend/]);
});

test('a visitor who signs in takes nothing of the player whose phone it is', async ({ device }) => {
  const app = await device({ viewport: { width: 360, height: 560 } });
  await app.page.goto('/');
  await addPlayer(app, 'Sok');
  await playFriend(app, 'e3e4');
  await enter(app, 'Create account', 'Bopha');
  await expect(app.sheet()).toContainText('Are you Sok?');
  await app.expectAccessible();
  await app.sheetButton('No, I am someone else').click();
  await app.button('I have kept it').click();
  await app.page.goto('#/');
  await expect(app.status()).toHaveText('Bopha');
  await expect(app.link('Continue your game')).toBeHidden();
  await become(app, 'Sok');
  await app.page.goto('#/account');
  await expect(app.link('The games and progress of Sok will join')).toBeInViewport({ ratio: 1 });
});

for (const database of ['SQLite', 'PostgreSQL'] as const) {
  test.describe(database, () => {
    test.use({ database });

    test('two accounts on one device: a win goes to its player, whoever is playing by then', async ({ device }) => {
      const app = await device();
      const { page } = app;
      const win = winOver('easy', 'ouk-casual', 1);
      await page.goto('/');
      await signUp(app, 'Dara');
      await addPlayer(app, 'Bopha');
      await signUp(app, 'Bopha');

      await page.route('**/api/**', (route) => route.abort());
      await become(app, 'Dara');
      await begin(app, win);
      await finish(app, win);
      await expect(app.sheet()).toContainText('Waiting for a connection');
      await become(app, 'Bopha');
      await expect(score(app)).toHaveText(['0', 'None yet']);
      await page.unrouteAll();
      await page.reload();
      await expect(async () => {
        await page.goto('#/');
        await page.goto('#/leaderboard');
        await expect(page.getByRole('rowheader')).toHaveText(['Dara'], { timeout: 2000 });
      }).toPass();
      await app.link('Dara').click();
      await expect(page.getByText('10 points', { exact: true })).toBeVisible();
      await app.expectAccessible();

      // Bopha's sign-out reaches the server only when Dara is playing.
      let release = () => {};
      const held = new Promise<void>((resolve) => (release = resolve));
      await page.route('**/sessions', (route) => held.then(() => route.continue()));
      await page.goto('#/account');
      await app.button('Sign out').click();
      await app.button('Remove them from this device').click();
      await app.sheetButton('Remove').click();
      await expect(app.button('Bopha')).toBeHidden();
      const signedOut = page.waitForResponse('**/sessions');
      release();
      await signedOut;
      await sync(app);
      await expect(app.status()).toHaveText('Dara');
    });

    test('one player on two devices: games, settings, recorded wins and deletions follow', async ({ device }) => {
      const [phone, tablet] = [await device(), await device()];
      await phone.page.goto('/');
      await playFriend(phone, 'e3e4');
      await phone.page.goto('#/settings');
      await phone.choose('Dark');
      await signUp(phone, 'Dara');
      // As release 0.1 recorded it, with no synced game behind it.
      const win = winOver('easy', 'ouk-casual', 1);
      await phone.page.request.post('api/v1/wins', { data: win });
      await expect(phone.page.getByText('Everything is saved to your account.')).toBeVisible();

      await tablet.page.goto('/');
      await enter(tablet, 'Sign in', 'dara');
      await expect(tablet.page.locator('html')).toHaveClass(/dark/);
      await tablet.page.goto('#/');
      await expect(score(tablet)).toHaveText(['10', `Easy in ${win.moves} moves`]);
      await tablet.link('Continue your game').click();
      await tablet.play('d6d5');
      await expect(tablet.moves()).toHaveCount(2);
      await sync(tablet);
      await sync(phone);
      await phone.page.goto('#/');
      await phone.link('Continue your game').click();
      await expect(phone.moves()).toHaveText(['e4', 'd5']);

      await phone.page.goto('#/games');
      await expect(gameRows(phone)).toHaveCount(2);
      await phone.button('Select').click();
      await phone.button('Select all').click();
      await phone.expectAccessible();
      await phone.button('Delete (2)').click();
      await expect(phone.sheet()).toContainText('all your devices');
      await phone.sheetButton('Delete').click();
      await sync(phone);
      await sync(tablet);
      await tablet.page.goto('#/games');
      await expect(tablet.page.getByText('Your games will be kept here.')).toBeVisible();
      await expect(score(tablet)).toHaveText(['10', `Easy in ${win.moves} moves`]);
    });
  });
}

test('a restored server, and then an emptied one, is filled again from the device', async ({ device, served }) => {
  const [phone, tablet] = [await device(), await device()];
  const files = ['', '-wal'].map((end) => served.database + end);
  const win = winOver('easy', 'ouk-casual', 1);
  const expectLeader = () =>
    expect
      .poll(async () => (await phone.page.request.get('api/v1/leaderboard')).json() as Promise<unknown>)
      .toMatchObject({ entries: [{ name: 'Dara', points: 10 }] });
  await phone.page.goto('/');
  await signUp(phone, 'Dara');
  await served.restart(() => files.forEach((file) => copyFileSync(file, `${file}.old`)));
  await begin(phone, win);
  await finish(phone, win);
  await expect(phone.sheet()).toContainText('Recorded for Dara');
  await sync(phone);

  rmSync(`${served.database}-shm`, { force: true });
  await served.restart(() => files.forEach((file) => copyFileSync(`${file}.old`, file)));
  await phone.page.reload();
  await expectLeader();

  await playFriend(phone, 'e3e4');
  await served.restart(() => [...files, `${served.database}-shm`].forEach((file) => rmSync(file, { force: true })));
  await phone.page.goto('#/');
  await phone.page.reload();
  await phone.link('no longer on the server').click();
  await signUp(phone, 'Dara');
  await expectLeader();
  await sync(phone);
  await tablet.page.goto('/');
  await enter(tablet, 'Sign in', 'Dara');
  await expect(tablet.status()).toHaveText('Dara');
  await tablet.page.goto('#/games');
  await expect(gameRows(tablet)).toHaveText([/With a friend/, /Easy.*Recorded for Dara/]);
});

test('a lost reply is mended by trying again, and the recovery code outlasts a reload', async ({ device }) => {
  const [app, other] = [await device(), await device()];
  const { page } = app;
  /** The server does it, but neither its answer nor its cookies arrive. */
  async function twice(path: string, submit: () => Promise<void>) {
    await page.route(
      `**/${path}`,
      async (route) => {
        const request = route.request();
        await fetch(request.url(), {
          method: request.method(),
          headers: await request.allHeaders(),
          body: request.postData(),
        });
        await route.abort();
      },
      { times: 1 },
    );
    await submit();
    await expect(page.getByRole('alert')).toHaveText('No connection to the server.');
    await submit();
    await expect(page.getByRole('code')).toBeVisible();
    await page.reload();
    await expect(page.getByRole('main')).toContainText('Dara');
    const code = await app.code();
    await app.button('I have kept it').click();
    return code;
  }

  await page.goto('/#/leaderboard');
  await app.link('Sign in').click();
  await expect(page.getByRole('radio', { name: 'Sign in' })).toBeChecked();
  await page.getByRole('textbox', { name: 'Name' }).fill('Dara');
  await page.locator('[name=password]').fill(password);
  await app.choose('Create account');
  await twice('accounts', () => app.button('Create account').click());
  await other.page.goto('/');
  await enter(other, 'Sign in', 'Dara');
  await expect(other.status()).toHaveText('Dara');

  await app.button('Change password').click();
  await page.locator('[name=password]').fill(password);
  await page.locator('[name=new_password]').fill('the second one');
  const code = await twice('password', () => app.sheetButton('Change password').click());
  await other.page.goto('#/games');
  await other.page.reload();
  await other.link('Dara has been signed out').click();
  await expect(other.page.getByRole('textbox', { name: 'Name' })).toHaveValue('Dara');

  await app.button('Sign out').click();
  await app.button('Forgot your password?').click();
  await page.getByRole('textbox', { name: 'Name' }).fill('Dara');
  await page.getByRole('textbox', { name: 'Recovery code' }).fill(code);
  await page.locator('[name=password]').fill('the third one');
  await twice('recoveries', () => app.button('Set a new password').click());
  await expect(page.getByText('0 points', { exact: true })).toBeVisible();
});
