/** What release 0.1 stored must open whole in every later one. Wording may change here, but no content. */
import type { Page } from '@playwright/test';
import type { Reply } from '../../src/platform/engine/protocol';
import { stores } from '../../src/platform/storage/database';
import { frozenDevice, frozenFile, type FrozenDevice } from '../../tools/frozen';
import { enter, signUp } from './account';
import { expect } from './app';
import { test, type Device } from './devices';

const frozen = frozenDevice('0.1');
type Link = 'game' | 'position' | 'study' | 'editor' | 'invitation' | 'exhibition' | 'slip';
const links = JSON.parse(String(frozenFile('0.1', 'links.json'))) as Record<Link, string>;

const tree = ({ page }: Device) => page.getByRole('group', { name: 'Moves' });
const radio = ({ page }: Device, name: string) => page.getByRole('radio', { name: new RegExp(`^${name}`) });

/** Fills the browser's storage before the app has ever run in it. */
async function install(page: Page, device: FrozenDevice) {
  await page.route('**/blank', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await page.goto('/blank');
  await page.evaluate(async (device) => {
    Object.assign(localStorage, device.localStorage);
    Object.assign(sessionStorage, device.sessionStorage);
    const revived = (value: { base64?: string }) =>
      value.base64 ? Uint8Array.from(atob(value.base64), (byte) => byte.charCodeAt(0)) : value;
    for (const { name, version, stores } of device.databases) {
      const opening = indexedDB.open(name, version);
      opening.onupgradeneeded = () => {
        for (const [name, values] of Object.entries(stores)) {
          const store = opening.result.createObjectStore(name);
          for (const [key, value] of Object.entries(values)) store.put(revived(value), key);
        }
      };
      await new Promise((resolve) => (opening.onsuccess = resolve));
      opening.result.close();
    }
  }, device);
}

/** The samples' server is gone. Returns all that the app tries to tell it. */
async function cutOff(page: Page) {
  const told: unknown[] = [];
  await page.route('**/api/**', (route) => {
    told.push(route.request().postDataJSON() ?? route.request().url().split('/api/v1/')[1]);
    return route.abort();
  });
  await page.routeWebSocket(/socket/, (socket) => socket.onMessage((text) => told.push(JSON.parse(String(text)))));
  return told;
}

function pick({ page }: Device, name: string, release = '0.1') {
  const file = { name, mimeType: 'application/json', buffer: frozenFile(release, name) };
  return page.locator('input[type=file]').setInputFiles(file);
}

/** Leaves the app in English and in the usual notation. */
async function expectPreferences(app: Device) {
  const { page } = app;
  await expect(page.locator('html')).toHaveAttribute('lang', 'km');
  await app.choose('English');
  for (const name of ['Dark', 'Chess', 'Monograms']) await expect(radio(app, name)).toBeChecked();
  await expect(page.getByRole('switch', { name: 'Chequered' })).toBeChecked();
  await expect(page.getByRole('switch', { name: 'Sound' })).not.toBeChecked();
  await app.choose('Letters');

  await page.goto('#/');
  await app.options();
  await expect(radio(app, 'Friend')).toBeChecked();
  await expect(page.getByRole('combobox', { name: 'Black' })).toHaveValue('5');
  await expect(page.getByRole('combobox', { name: 'Each move' })).toHaveValue('3');
  await page.goto('#/together/invite');
  await expect(radio(app, 'Black')).toBeChecked();
  await page.goto('#/leaderboard');
  await expect(radio(app, 'Ouk')).toBeChecked();
}

async function expectGames(app: Device) {
  const { page } = app;
  await page.goto('#/games');
  await expect(page.getByRole('definition')).toHaveText(['30', 'Easy in 24 moves']);
  await expect(page.getByRole('main').getByRole('listitem')).toHaveText([
    /friend.*Makruk.*Draw/,
    /friend.*Ouk.*In progress/,
    /Sian.*Lost/,
    /Normal.*Makruk.*In progress/,
    /Easy.*Makruk.*29 moves.*Waiting.*Won/,
    /Easy.*Ouk.*26 moves.*Recorded for សុខា.*Won/,
    /Guest.*Makruk.*Won/,
    /Easy.*Ouk.*24 moves.*guest.*Won/,
  ]);

  const games: [id: string, status: string, moves: RegExp, plies: number][] = [
    ['mjmif4ar04', 'Draw', /^Kd7 Ra7\+$/, 2],
    ['1w0ccrlq0mv', 'computer wins', /^Kb2 f5$/, 2],
    ['live-MN9E0JT5', 'You win', /^e4 d5 exd5$/, 3],
    ['itvdgssnm7', 'You win', /^e4 Mc7 Me3 Kg7 .* Nh7#$/, 47],
    ['lqdpr63xbi', 'You win', /^e4 Sg7 Kb2 .* fxg3=M .* Rh8#$/, 51],
    ['28nm5bm51fs', 'You win', /^e4 a5 f4 .* Rg7#$/, 57],
    ['1bvg00utohj', 'Your turn', /^c4 h5 Nc3$/, 3],
    ['y72y9lbl3a', 'Black to move', /^e4 d5 exd5$/, 3],
  ];
  for (const [id, status, moves, plies] of games) {
    await page.goto(`#/game/${id}`);
    await expect.poll(async () => (await app.moves().allTextContents()).join(' ')).toMatch(moves);
    await expect(app.moves()).toHaveCount(plies);
    await expect(app.status()).toContainText(status);
  }
  await expect(app.player('White')).toContainText('10:05');
  await app.play('e6d5');
  await expect(app.moves()).toHaveCount(4);
}

async function expectStudy(app: Device) {
  await expect(tree(app)).toHaveText('The start.1.Kb2!The leap.1…d51…Kc7ម៉ែ2.e42.e4?dxe43.dxe4');
  await expect(app.page.getByRole('main')).toContainText('សុខា – มาลี');
  await tree(app).getByRole('button', { name: 'Kb2' }).click();
  await expect(app.page.locator('.cg-shapes line[stroke="#173f8f"]')).toHaveCount(1);
}

/** The last result was undone before the tournament was saved. */
async function expectSwiss(app: Device) {
  await expect(app.status()).toContainText('Sports day');
  await app.button('Redo').click();
  await app.choose('Standings');
  const rows = app.page.locator('.ranking tbody tr');
  await expect
    .poll(async () => (await rows.allInnerTexts()).map((row) => row.replace(/\s+/g, ' ').trim()))
    .toEqual([
      '1 มาลี 5A 2 1½ 1½ 2',
      '2 Dara 5A 1½ 1½ 1¼ 1',
      '3 សុខា 5A 1 3 1 0',
      '4 Bopha 5A 1 2½ 1 0',
      '5 Niran 5A ½ 3½ ¾ 0',
      '6 Late withdrawn 0 0 0 0',
    ]);
}

async function expectBackedUp(app: Device) {
  const { page } = app;
  await expectPreferences(app);
  await expectGames(app);

  await page.goto('#/analysis');
  await app.link('សុខា').click();
  await expectStudy(app);
  await expect(app.button('The computer’s advice')).toHaveAttribute('aria-pressed', 'false');

  await page.goto('#/lessons');
  await expect(app.link('Finished')).toHaveText('The fork');
  await page.goto('#/puzzles');
  await expect(page.getByRole('link', { name: /^Mate in 1 1\// })).toBeVisible();
  await expect(app.link('Another try 1')).toBeVisible();
  await page.goto('#/endgames');
  await expect(radio(app, 'Thai count')).toBeChecked();
  await expect(page.getByRole('link', { name: /^One rook.*1 of 5/ })).toBeVisible();

  await page.goto('#/tournaments');
  await app.link('League').click();
  await expect(app.button('B wins')).toHaveAttribute('aria-pressed', 'true');
  await page.goto('#/tournaments');
  await app.link('Cup').click();
  await expect(app.button('A wins')).toHaveAttribute('aria-pressed', 'true');
  await expect(page.getByText('Tie-break 1 · Makpong')).toBeVisible();
  await page.goto(page.url().replace(/round$/, 'slips'));
  await expect(page.getByRole('code')).toHaveText(['MXY3 K3F5', 'Y1E3 NDH7']);
  await page.goto('#/tournaments');
  await app.link('Sports day').click();
  await expectSwiss(app);
}

test('a device of release 0.1 opens whole', async ({ device }) => {
  const app = await device();
  const { page } = app;
  // Seats are forgotten after a month.
  await page.clock.setFixedTime(frozen.savedAt);
  const told = await cutOff(page);
  await install(page, frozen);
  await page.goto('/#/settings');
  await expectBackedUp(app);

  await test.step('the unsent win, the seats and the unanswered request reach the server', async () => {
    const { record } = frozen.databases[0]?.stores.games?.['28nm5bm51fs'] as { record: object };
    const win = { ...record, level: 'easy', seed: 102, engine: 1, color: 'white', account: '7927039114296273108' };
    expect(told).toContainEqual(win);
    await page.goto(links.invitation);
    await expect.poll(() => told).toContainEqual({ type: 'watch', game: 'NSZGJCV8', code: 'TEVREBTD' });
    expect(told).toContain('live/events/JB2V89A9');
    await page.goto('#/together/invite');
    await app.choose('Makruk');
    await app.button('Create the game').click();
    await expect
      .poll(() => told)
      .toContainEqual(expect.objectContaining({ key: '1n6bwz3xqij-1afbm5n4j51-pvuytop8ta' }));
  });

  await page.goto('#/leaderboard');
  await expect(page.getByRole('row').nth(1)).toHaveText('1សុខា10Easy 26 moves');
  await page.goto('#/analysis/2el2qjodbo6');
  await expect(tree(app)).toHaveText('1…Kd72.Ra7+');

  await test.step('the stored table is used, not made again', async () => {
    await page.addInitScript(() => {
      window.Worker = class extends Worker {
        constructor(address: string | URL) {
          super(address);
          this.addEventListener('message', ({ data }: MessageEvent<Reply>) => {
            if ('work' in data && data.work?.task === 'tables') document.body.id = 'made again';
          });
        }
      };
    });
    await app.open({ variant: 'makruk-school', fen: '8/8/8/4k3/8/7R/8/5K2 w' });
    await expect(page.getByRole('note')).toContainText('mates in 14');
    await expect(page.locator('body')).not.toHaveId('made again');
  });
});

test('a backup of release 0.1 is restored whole', async ({ device }) => {
  const app = await device();
  await app.page.goto('/#/settings');
  await pick(app, 'backup.json');
  await expectBackedUp(app);
});

test('the links and the tournament file of release 0.1 open', async ({ device }) => {
  const app = await device();
  const { page } = app;
  const told = await cutOff(page);
  await page.goto(`/${links.study}`);
  await expectStudy(app);
  await page.goto(links.game);
  await expect(tree(app)).toHaveText('1…Kd72.Ra7+');
  for (const link of [links.game, links.position]) {
    await page.goto('#/');
    await page.goto(link);
    await app.button('More').click();
    await app.sheet().getByText('Edit the position').click();
    await expect(page).toHaveURL(/#\/editor\//);
    expect(decodeURIComponent(page.url())).toContain('/makruk/8/R2km3/8/8/8/8/8/1N2KS1R b - 128 2 2');
  }
  await page.goto(links.editor);
  await expect(page.getByRole('gridcell', { name: /,/ })).toHaveCount(4);
  await expect(app.square('e7')).toHaveAccessibleName(/Black.*queen/);
  await expect(radio(app, 'Black to move')).toBeChecked();

  const asked: [string, object][] = [
    [links.invitation, { type: 'watch', game: 'NSZGJCV8' }],
    [links.exhibition, { code: 'JB2V89A9' }],
    [links.slip, { code: 'MXY3K3F5' }],
  ];
  for (const [link, request] of asked) {
    await page.goto(link);
    await expect.poll(() => told).toContainEqual(request);
  }

  await page.goto('#/tournaments');
  await pick(app, 'tournament.json');
  await expectSwiss(app);
});

test('the links and the embedded boards of release 0.2 open', async ({ device }) => {
  const app = await device();
  const { page } = app;
  const links = JSON.parse(String(frozenFile('0.2', 'links.json'))) as Record<string, string>;
  for (const name of ['study', 'embeddedStudy']) {
    await page.goto(`/${links[name] ?? ''}`);
    await expect(tree(app)).toHaveText('1.e4d5ก่อนตาเดิน1…e52.Kb2!');
    await expect(app.square('e5')).toHaveAccessibleName(/Black/);
    await expect(page.getByRole('gridcell').first()).toHaveAccessibleName(/^h1/);
  }
  await page.goto(`/${links.embeddedPuzzle ?? ''}`);
  await app.play('b8f8');
  await expect(page.getByRole('status')).toContainText('Solved');

  await page.request.post('/api/v1/accounts', { data: { name: 'Dara', password: 'correct horse' } });
  await page.goto(`/${links.player ?? ''}`);
  await expect(app.status()).toHaveText('Dara');
  await expect(page).toHaveURL(/\/#\/player\/Dara$/);
  await page.evaluate(() => {
    const share = ({ url = '' }: ShareData) => Promise.resolve(void (document.body.id = url));
    Object.assign(navigator, { canShare: () => true, share });
  });
  await app.button('Send the link').click();
  await expect(page.locator('body')).toHaveId(/\/\?player=Dara#\/player\/Dara$/);
});

test('after a newer release has been here, the games open and its data is left alone', async ({ device }) => {
  const app = await device();
  const { page } = app;
  const settings = JSON.stringify({ version: 1000, language: 'th', theme: { day: 'light' } });
  await install(page, {
    ...frozen,
    localStorage: { 'mekong.settings': settings },
    databases: frozen.databases.map((database) => ({
      ...database,
      version: 1000,
      // A newer release has every store that this one has.
      stores: { ...Object.fromEntries(stores.map((name) => [name, {}])), ...database.stores },
    })),
  });
  await page.goto('/#/settings');
  await app.choose('Dark');
  await expect(page.locator('html')).toHaveClass(/dark/);
  await pick(app, 'backup.json');
  await expect(page.getByRole('status')).toContainText(/progress/i);
  expect(await page.evaluate(() => localStorage.getItem('mekong.settings'))).toBe(settings);
  await page.goto('#/game/y72y9lbl3a');
  await app.play('e6d5');
  await expect.poll(async () => (await app.stored()).map(({ plies }) => plies)).toContain(4);
});

test('two players open whole, from their device and from their backup', async ({ device }) => {
  for (const source of ['device', 'backup']) {
    const app = await device();
    const { page } = app;
    await cutOff(page);
    if (source === 'device') await install(page, frozenDevice('0.2-players'));
    await page.goto('/#/settings');
    if (source === 'backup') {
      await pick(app, 'backup.json', '0.2-players');
      await expect(page.getByRole('status')).toContainText('3 games added');
    }
    const players = { សុខា: [/friend.*Ouk/, /Easy.*31 moves.*Recorded for សុខា/], มาลี: [/friend.*1 move/] };
    for (const [name, games] of Object.entries(players)) {
      await page.goto('#/players');
      await app.button(name).click();
      await app.link('My games').click();
      await expect(page.getByRole('main').getByRole('listitem')).toHaveText(games);
    }
    await expect(page.locator('html')).toHaveClass(/dark/);
  }
});

test('a device of release 0.1 that signs in brings all its things to the next device', async ({ device }) => {
  const [old, next] = [await device(), await device()];
  await install(old.page, frozen);
  await old.page.goto('/');
  // The samples' server is gone, and the account with it.
  await expect(old.page.locator('.notice-link')).toBeVisible();
  await old.choose('English');
  await signUp(old, 'សុខា');
  await expect(old.page.getByText('Everything is saved to your account.')).toBeVisible();
  await next.page.goto('/');
  await enter(next, 'Sign in', 'សុខា');
  await expect(next.page.getByText('Everything is saved to your account.')).toBeVisible();
  // Both wins of the old account have been verified for the new one.
  await expect(next.page.getByText('20 points', { exact: true })).toBeVisible();
  await next.page.goto('#/games');
  await expect(next.page.getByRole('main').getByRole('listitem')).toHaveCount(8);
  await next.page.goto('#/lessons');
  await expect(next.link('Finished')).toHaveText('The fork');
  await next.page.goto('#/analysis');
  await expect(next.link('มาลี')).toBeVisible();
  await next.page.goto('#/tournaments');
  await next.link('Sports day').click();
  await expectSwiss(next);
});
