import { App, expect, test } from './app';

test('a reload, the Back button and a closed tab lose nothing, and a past game replays', async ({
  app,
  page,
  context,
}) => {
  await app.start('Friend');
  await app.play('e3e4 d6d5');
  await app.expectStored('e3e4 d6d5');
  await page.reload();
  await app.play('e4d5');
  await page.goBack();
  await page.getByRole('link', { name: 'Continue your game' }).click();
  await app.button('Draw').click();
  await app.sheetButton('We agree').click();
  await app.expectStored('e3e4 d6d5 e4d5 draw');
  await page.close();

  const later = new App(await context.newPage());
  await later.page.goto('/#/games');
  await later.page.getByRole('link', { name: /With a friend.*Draw/ }).click();
  await later.button('First position').click();
  await later.button('Next move').click();
  await expect(later.square('e4')).toHaveAccessibleName(/White/);
});

test('two tabs follow each other in one game, and keep separate games apart', async ({ app, page, context }) => {
  await app.start('Friend');
  await app.play('e3e4');
  await app.expectStored('e3e4');
  const other = new App(await context.newPage());
  await other.page.goto(page.url());
  await other.play('d6d5');
  await expect(app.moves()).toHaveText(['e4', 'd5']);

  await other.page.goto('/');
  await other.start();
  await other.play('a3a4');
  await app.play('e4d5');
  await app.expectStored('e3e4 d6d5 e4d5', 'a3a4');
});

test('if a tab missed another’s move, both lines are kept', async ({ app }) => {
  await app.start('Friend');
  await app.play('e3e4');
  await app.expectStored('e3e4');
  for (const game of await app.stored()) {
    await app.store(game.id, { ...game, createdAt: 0, record: { ...game.record, actions: ['e3e4', 'a6a5'] } });
  }
  await app.play('d6d5');
  await expect(app.notice()).toContainText('Both are kept');
  await app.play('e4d5');
  await app.expectStored('e3e4 a6a5', 'e3e4 d6d5 e4d5');
});

test('with storage denied the game goes on and says that it is not saved', async ({ app, page }) => {
  await page.addInitScript(() => {
    for (const name of ['indexedDB', 'localStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('denied', 'SecurityError');
        },
      });
    }
  });
  await page.reload();
  await app.start('Normal');
  await app.play('e3e4');
  await expect(app.moves()).toHaveCount(2);
  await expect(page.getByRole('alert')).toContainText('Not being saved');
});

test('with storage full it says so, and catches up when there is room', async ({ app, page, context, server }) => {
  const devtools = await context.newCDPSession(page);
  const origin = new URL(server).origin;
  await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  await page.reload();
  await app.start('Friend');
  await app.play('e3e4');
  await expect(page.getByRole('alert')).toContainText('Not being saved');
  await devtools.send('Storage.overrideQuotaForOrigin', { origin });
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(page.getByRole('alert')).toBeHidden();
  await app.expectStored('e3e4');
});

test('a database that never answers does not keep the app from starting', async ({ app, page }) => {
  await page.addInitScript(() => {
    const open = indexedDB.open.bind(indexedDB);
    indexedDB.open = (name) => Object.assign(open(name), { addEventListener: () => undefined });
  });
  await page.reload();
  await app.start('Friend');
  await app.play('e3e4');
  await expect(app.moves()).toHaveCount(1);
  await expect(page.getByRole('alert')).toContainText('Not being saved');
});

test('a damaged game or a newer one is named, left untouched, and harms no other', async ({ app, page }) => {
  await app.start('Friend');
  await app.play('e3e4');
  await app.expectStored('e3e4');
  const [good] = await app.stored();
  await app.store('illegal', { ...good, id: 'illegal', record: { variant: 'makruk', actions: ['e3e8'] } });
  await app.store('shapeless', { ...good, id: 'shapeless', opponent: null });
  await app.store('newer', { ...good, id: 'newer', version: 2 });
  await page.evaluate(() => localStorage.setItem('mekong.choices', '{"family":"chess","level":7'));
  const before = await app.stored();
  await page.reload();
  await expect(app.moves()).toHaveText(['e4']);

  const messages = { illegal: 'damaged', shapeless: 'damaged', newer: 'newer version', absent: 'not on this device' };
  for (const [id, message] of Object.entries(messages)) {
    await page.goto(`#/game/${id}`);
    await expect(app.status()).toContainText(message);
  }
  await page.goto('#/games');
  await expect(page.getByRole('listitem')).toHaveCount(4);
  expect(await app.stored()).toEqual(before);
});

test('persistent storage is asked for', async ({ app, page }) => {
  await page.evaluate(() => (navigator.storage.persist = () => Promise.resolve(Boolean((document.body.id = 'asked')))));
  await app.start();
  await expect(page.locator('body')).toHaveId('asked');
});
