import type { Page } from '@playwright/test';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { classroomHost } from '../../tools/built';
import { App, downloaded, expect, test } from './app';

/** Shows this HTML as a page of another site. */
async function publish(page: Page, html: string) {
  const blog = createServer((_, response) => response.setHeader('content-type', 'text/html').end(html));
  await once(blog.listen(0, '127.0.0.1'), 'listening');
  await page.goto(`http://${classroomHost}:${(blog.address() as AddressInfo).port}/`);
  blog.close().closeAllConnections();
  return page.frameLocator('iframe');
}

async function shareGame(app: App) {
  await app.start('Friend');
  await app.play('e3e4 d6d5 e4d5');
  await app.button('More').click();
  await app.sheetButton('Share').click();
}

test('another site shows a game, and reaches nothing else', async ({ app, page, server }) => {
  await page.request.post('api/v1/accounts', { data: { name: 'Blogger', password: 'correct horse' } });
  await shareGame(app);
  await app.choose('Embed');
  await app.sheetButton('Copy').click();
  const code = await app.sheet().getByRole('textbox').inputValue();
  await app.expectAccessible();

  const board = await publish(page, `<input autofocus>${code}`);
  await expect(board.getByRole('gridcell', { name: /^d5/ })).toHaveAccessibleName(/white/i);
  await expect(page.getByRole('textbox')).toBeFocused();
  await board.getByRole('button', { name: 'Previous move' }).click();
  await expect(board.getByRole('gridcell', { name: /^d5/ })).toHaveAccessibleName(/black/i);
  const [opened] = await Promise.all([page.waitForEvent('popup'), board.getByRole('link').click()]);
  await expect(opened).toHaveURL(/#\/analysis\/\w+\/1\/white$/);

  // Even when it is opened by itself, beside a player's games and account.
  const address = /src="(.*?)"/.exec(code)?.[1] ?? '';
  await page.goto(address);
  await new App(page).expectAccessible();
  const reached = await page.evaluate(async () => {
    const ways = [() => localStorage.length, () => indexedDB.open('mekong'), () => fetch('api/v1/account')];
    return (await Promise.allSettled(ways.map(async (way) => way()))).map(({ status }) => status);
  });
  expect(reached).toEqual(['rejected', 'rejected', 'rejected']);
  await page.goto(address.replace(/#(.{20}).*/, '#$1').replace('lang=en', 'lang=th'));
  await expect(page.getByRole('alert')).toContainText('ลิงก์');

  const other = await (await page.context().browser()?.newContext())?.newPage();
  if (!other) throw new Error('There is no browser.');
  const refusal = other.waitForEvent('console', (message) => message.text().includes('frame-ancestors'));
  await publish(other, `<iframe src="${server}"></iframe>`);
  await refusal;
  await other.context().close();
});

test('a reader of another site solves a puzzle there', async ({ app, page }) => {
  // After Kf7, Rf8 is mate.
  await page.goto('#/puzzles/rated/1scn5br');
  await app.button('Share').click();
  await app.sheetButton('Embed').click();
  const board = await publish(page, await app.sheet().getByRole('textbox').inputValue());
  const play = async (...squares: string[]) => {
    for (const square of squares) await board.locator(`[data-square=${square}]`).tap();
  };
  await expect(board.getByRole('status')).toContainText('White to move and mate in 1');
  await play('b8', 'a8');
  await expect(board.getByRole('status')).toContainText('That is not the move');
  await expect(board.getByRole('gridcell', { name: /^b8/ })).toHaveAccessibleName(/white/i);
  await play('b8', 'f8');
  await expect(board.getByRole('status')).toContainText('Solved!');
});

test('a GIF has a frame for each position, and ends as the picture shows', async ({ app, page }) => {
  await shareGame(app);
  const gif = [...(await downloaded(app.sheetButton('GIF')))];
  await app
    .sheet()
    .getByRole('img', { name: /position/ })
    .waitFor();
  // The browser's own decoder reads it back.
  const differences = await page.evaluate(async (bytes) => {
    const decoder = new ImageDecoder({ data: Uint8Array.from(bytes), type: 'image/gif' });
    await decoder.tracks.ready;
    const pixelsOf = (image: CanvasImageSource) => {
      const pen = new OffscreenCanvas(424, 478).getContext('2d');
      pen?.drawImage(image, 0, 0, 424, 478);
      return pen?.getImageData(0, 0, 424, 400).data ?? [];
    };
    const picture = pixelsOf(document.querySelector<HTMLImageElement>('dialog img') ?? new Image());
    const shares = [];
    for (let frameIndex = 0; frameIndex < (decoder.tracks.selectedTrack?.frameCount ?? 0); frameIndex++) {
      const frame = pixelsOf((await decoder.decode({ frameIndex })).image);
      shares.push([...frame].filter((value, at) => Math.abs(value - (picture[at] ?? 0)) > 90).length);
    }
    return shares;
  }, gif);
  expect(differences).toHaveLength(4);
  expect(differences[3]).toBeLessThan(100);
  expect(Math.min(...differences.slice(0, 3))).toBeGreaterThan(500);
});
