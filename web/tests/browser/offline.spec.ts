import { classroomHost } from '../../tools/built';
import { firstLoad } from '../../tools/first-load';
import { hostStatically } from '../../tools/static-host';
import { expect, test } from './app';

test.use({ serviceWorkers: 'allow' });

test('from static files under a sub-path, a game resumes after the host has gone', async ({ app, page, context }) => {
  const host = await hostStatically();
  await page.goto(host.address);
  await expect(page.getByText('Ready to play offline')).toBeVisible();
  await page.getByRole('link', { name: 'Leaderboard', exact: true }).click();
  await expect(page.getByText('has no server')).toBeVisible();
  await page.goBack();
  await app.start('Expert');
  await app.play('e3e4');
  await expect(app.moves()).toHaveCount(2);

  host.close();
  await context.setOffline(true);
  await page.reload();
  await expect(app.moves()).toHaveCount(2);
  await app.play('b1d2');
  await expect(app.moves()).toHaveCount(4);

  await page.goto(host.address);
  await app.choose('ไทย');
  await page.getByRole('navigation').getByRole('link', { name: 'เรียน' }).click();
  await page.getByRole('link', { name: 'วิธีเล่น' }).click();
  await page.getByRole('listitem').first().click();
  await expect(page.locator('figure piece').first()).toBeVisible();

  await page.goto(`${host.address}#/endgames/KRvK`);
  await expect(page.locator('.feedback')).toContainText('รุกจนได้ใน 2 ที');
});

test('an update waits for the player, and for other tabs', async ({ app, page, context }) => {
  const host = await hostStatically();
  await page.goto(host.address);
  await expect(page.getByText('Ready to play offline')).toBeVisible();
  await app.start('Friend');
  await app.play('e3e4');
  await page.evaluate(() => (document.body.id = 'not-reloaded'));

  host.additions.set('service-worker.js', '\n// a new version');
  const other = await context.newPage();
  await other.goto(host.address);
  await other.evaluate(async () => Boolean(await (await navigator.serviceWorker.ready).update()));
  await other.getByRole('button', { name: 'Update' }).click();
  await expect(other.getByText('other tabs')).toBeVisible();
  await other.close();
  await app.play('d6d5');
  await expect(page.locator('body')).toHaveId('not-reloaded');

  await page.goBack();
  await app.button('Update').click();
  await expect(page.locator('body')).toHaveId('');
  await expect(page.getByText('Ready to play offline')).toBeVisible();
  await app.expectStored('e3e4 d6d5');
  host.close();
});

test('over plain HTTP in a classroom, games are played and kept', async ({ app, page, server }) => {
  await page.goto(server.replace('127.0.0.1', classroomHost));
  expect(await page.evaluate(() => [isSecureContext, 'serviceWorker' in navigator])).toEqual([false, false]);
  await app.start('Expert');
  await app.play('e3e4');
  await expect.poll(async () => (await app.stored())[0]?.plies).toBe(2);
  await page.reload();
  await expect(app.moves()).toHaveCount(2);
});

test('it can be installed', async ({ app, context }) => {
  await expect(app.page.getByText('Ready to play offline')).toBeVisible();
  const devtools = await context.newCDPSession(app.page);
  const { errors, data } = await devtools.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  const { display, icons } = JSON.parse(data ?? '') as { display: string; icons: { src: string; sizes: string }[] };
  expect(display).toBe('standalone');
  expect(icons.map(({ sizes }) => sizes)).toEqual(expect.arrayContaining(['192x192', '512x512']));
  for (const { src } of icons) await expect(await context.request.get(src)).toBeOK();
});

test('the first load is light', async ({ browser }) => {
  const files = [...(await firstLoad(browser))];
  const size = (names: RegExp) => files.filter(([name]) => names.test(name)).reduce((sum, [, bytes]) => sum + bytes, 0);
  for (const needed of [/khmer/, /engine/, /mknn/]) expect(size(needed)).toBeGreaterThan(0);
  expect(size(/./)).toBeLessThanOrEqual(400_000);
  expect(size(/index|core|rules|km-/)).toBeLessThanOrEqual(200_000);
});

test('with Save-Data the large parts wait to be asked for, and an update fetches only what changed', async ({
  app,
  page,
}) => {
  const host = await hostStatically();
  const fetched = () => [...host.served.keys()].join();
  await page.addInitScript(() => Object.defineProperty(navigator, 'connection', { value: { saveData: true } }));
  await page.goto(host.address);
  const rest = page.getByRole('button', { name: /^Get the rest \([\d.]+ MB\)/ });
  await expect(rest).toBeVisible();
  expect(fetched()).not.toMatch(/(study_\w+|records_bg|events_bg)-.*wasm|sian-.*mknn/);
  await rest.click();
  await expect(page.getByText('Ready to play offline')).toBeVisible();
  expect(fetched()).toContain('study_simd_bg');
  expect(fetched()).not.toContain('scalar_bg');

  host.served.clear();
  host.additions.set('service-worker.js', '\n// a new version');
  await page.evaluate(async () => Boolean(await (await navigator.serviceWorker.ready).update()));
  await Promise.all([page.waitForEvent('load'), app.button('Update').click()]);
  await expect(page.getByText('Ready to play offline')).toBeVisible();
  expect(fetched()).not.toContain('assets/');
  host.close();
});

test('the installed app opens a game file, and a link, that another app shares', async ({ app, page, server }) => {
  await expect(page.getByText('Ready to play offline')).toBeVisible();
  /** As the system does it, by the manifest's `share_target`. */
  const share = (name: string, content: string) =>
    page.evaluate(
      ([name, content]) => {
        const form = Object.assign(document.createElement('form'), { method: 'post', action: 'share' });
        const [field, picked] = [Object.assign(document.createElement('input'), { name }), new DataTransfer()];
        picked.items.add(new File([content], 'ល្បែង.pgn'));
        Object.assign(field, name === 'files' ? { type: 'file', files: picked.files } : { value: content });
        Object.assign(form, { enctype: 'multipart/form-data' }).append(field);
        document.body.appendChild(form).submit();
      },
      [name, content] as const,
    );
  await share('files', '[Variant "Makruk"]\n[White "Dara"]\n\n1. e4 d5 *');
  await expect(page.getByText('Dara')).toBeVisible();
  expect(await app.storedIn('studies')).toHaveLength(1);
  await share('text', `Look at this: ${server}#/guide`);
  await expect(page).toHaveURL(`${server}#/guide`);
});
