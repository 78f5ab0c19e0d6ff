import { readFileSync } from 'node:fs';
import { classroomHost } from '../../tools/built';
import { App, downloaded, expect, test } from './app';

const sample = (name: string) => new URL(`../../../crates/rules/tests/records/dialects/${name}`, import.meta.url);

test('games come in by paste, file and drop, each once, and a bad one is explained', async ({ app, page }) => {
  const status = page.getByRole('status');
  const games = page.getByRole('list', { name: 'Games that were read' }).getByRole('link');
  await page.goto('#/import');
  await page.getByRole('textbox').fill('Final\n1. e4 d5 2. Kb2 1–0\n\n1. e4 Rb5 *');
  await app.button('Import').click();
  await expect(status).toHaveText('1 game added. 1 could not be read.');
  await expect(games).toHaveText(/Final.*Club count.*names no rules.*1–0/);
  await expect(games).toHaveAttribute('href', /^#\/analysis\/\w+$/);
  await expect(page.getByRole('list', { name: 'Problems' })).toHaveText(
    /Game 2, line 4.*Rb5.*No such rook can reach b5/,
  );
  await app.expectAccessible();

  await page.locator('input[type=file]').setInputFiles(sample('thai-long-windows-874.txt').pathname);
  await expect(games).toContainText('Windows-874');
  const dataTransfer = await page.evaluateHandle(
    (text) => {
      const dropped = new DataTransfer();
      dropped.items.add(new File([text], 'game.txt'));
      return dropped;
    },
    readFileSync(sample('thai-long.txt'), 'utf8'),
  );
  await page.getByRole('main').dispatchEvent('drop', { dataTransfer });
  await expect(status).toHaveText('1 was already here.');
});

test('over plain HTTP a game is shared as a record, a picture and a link', async ({ app, page, server }) => {
  await page.goto(server.replace('127.0.0.1', classroomHost));
  await app.start('Friend');
  await app.play('e3e4 d6d5');
  await app.button('Resign').click();
  await app.sheetButton('Black').click();
  await app.sheetButton('Close').click();
  await app.button('More').click();
  await app.sheetButton('Share').click();

  expect(String(await downloaded(app.sheetButton('Download')))).toMatch(/"resignation"[^]*1\. e4 d5 1-0/);
  expect(String((await downloaded(app.sheetButton('Picture'))).subarray(1, 4))).toBe('PNG');
  await app.expectAccessible();
  await app.sheetButton('Link to the game').click();
  await expect(app.sheet().getByRole('status')).toContainText('copied');

  await page.evaluate(() => {
    const share = ({ files }: ShareData) =>
      Promise.resolve(void (document.body.id = `shared ${files?.[0]?.type ?? ''}`));
    Object.assign(navigator, { canShare: () => true, share });
  });
  await app.sheetButton('Picture').click();
  await expect(page.locator('body')).toHaveId('shared image/png');

  await page.goto(page.url().replace(/#.*/, '#/import'));
  await page.getByRole('textbox').press('ControlOrMeta+v');
  await expect(page.getByRole('textbox')).toHaveValue(/#\/shared\/1-/);
  const link = await page.getByRole('textbox').inputValue();
  await page.goto(link.slice(0, -3));
  await expect(page.getByRole('alert')).toContainText('cut short');
  await page.goto(link);
  await expect(page).toHaveURL(/#\/analysis\//);

  // A link opens where its sender stood, and the receiver can keep it.
  await page.goto(`${link}/0/black`);
  await expect(page).toHaveURL(/#\/analysis\/\w+\/0\/black$/);
  await expect(page.getByRole('gridcell').first()).toHaveAccessibleName(/^h1/);
  await app.button('Keep').click();
  await expect(app.button('Keep')).toBeHidden();
  await expect.poll(() => app.storedIn('studies')).toMatchObject([{ study: { result: '1-0' } }]);
});

test('a backup brings games and unset settings to another device, once', async ({ app, page, browser, server }) => {
  await app.start('Friend');
  await app.play('e3e4');
  await app.expectStored('e3e4');
  await page.goto('#/settings');
  await app.choose('Dark', 'Chess');
  const backup = await downloaded(app.button('Back up'));

  const other = new App(await browser.newPage({ baseURL: server, serviceWorkers: 'block' }));
  const restore = async (buffer: Buffer, said: RegExp) => {
    await other.page.locator('input[type=file]').setInputFiles({ name: 'b.json', mimeType: 'text/plain', buffer });
    await expect(other.page.getByRole('status')).toHaveText(said);
  };
  await other.page.goto('#/settings');
  await other.choose('Light');
  await restore(backup.subarray(0, -9), /damaged/);
  await other.expectStored();
  await restore(backup, /^1 game added\. Settings/);
  await expect(other.page.getByRole('radio', { name: 'Light' })).toBeChecked();
  await expect(other.page.getByRole('radio', { name: 'Chess' })).toBeChecked();
  await restore(backup, /already here/);
  await other.page.getByRole('link', { name: 'My games' }).click();
  await expect(other.page.getByRole('link', { name: /With a friend/ })).toHaveCount(1);
  await other.page.close();
});
