import type { Locator } from '@playwright/test';
import { expect, test } from './app';

test('pieces move by drag, mouse, keyboard, typing and a screen reader’s click', async ({ app, page }) => {
  await app.start('Friend');
  await app.square('e3').dragTo(app.square('e4'), { steps: 4 });
  await app.square('d6').click();
  await app.square('d5').click();
  await app.square('e4').focus();
  for (const key of ['Enter', 'ArrowUp', 'ArrowLeft', 'Enter']) await page.keyboard.press(key);
  await page.keyboard.type('Ne7\n', { delay: 60 });
  await expect(app.sheet()).toBeHidden();
  await expect(app.square('d5')).toBeFocused();
  await app.square('a3').dispatchEvent('click');
  await app.square('a4').dispatchEvent('click');
  await expect(app.moves()).toHaveText(['e4', 'd5', 'exd5', 'Ne7', 'a4']);
});

test('the keyboard alone leads from the home screen to mate and a rematch, with no motion', async ({ app, page }) => {
  const { keyboard } = page;
  const tabTo = async (target: Locator) => {
    await target.waitFor();
    for (let tabs = 0; tabs < 20 && !(await target.evaluate((one) => one.matches(':focus'))); tabs++)
      await keyboard.press('Tab');
    await expect(target).toBeFocused();
  };
  let at = 'e3';
  const enter = async (square: string) => {
    for (const [axis, down, up] of [
      [0, 'ArrowLeft', 'ArrowRight'],
      [1, 'ArrowDown', 'ArrowUp'],
    ] as const) {
      const distance = square.charCodeAt(axis) - at.charCodeAt(axis);
      for (let step = 0; step < Math.abs(distance); step++) await keyboard.press(distance < 0 ? down : up);
    }
    at = square;
    await keyboard.press('Enter');
  };
  const motions = await page.evaluateHandle(() => {
    const seen: string[] = [];
    for (const type of ['animationstart', 'transitionstart']) addEventListener(type, () => seen.push(type));
    const watcher = new MutationObserver(() => document.querySelector('piece.anim') && seen.push('a sliding piece'));
    watcher.observe(document.body, { subtree: true, attributeFilter: ['class'] });
    return seen;
  });

  await tabTo(page.getByRole('button', { name: /^Options/ }));
  await keyboard.press('Enter');
  for (const chosen of [/^Ouk Chatrang/, /^Computer/]) {
    await tabTo(page.getByRole('radio', { name: chosen }));
    await keyboard.press('ArrowRight');
  }
  await tabTo(app.button('Play'));
  await keyboard.press('Enter');
  await tabTo(app.square(at));
  const moves = 'g1e2 b8d7 e2f4 g8e7 a3a4 f8f7 f4e6 h8f8 e6g7';
  for (const square of moves.match(/[a-h][1-8]/g) ?? []) await enter(square);

  await expect(app.sheet()).toContainText('White wins');
  await expect(app.sheetButton('Rematch')).toBeFocused();
  await keyboard.press('Enter');
  await expect(page.locator('.player.near')).toContainText('Black');
  await tabTo(app.square('d6'));
  await app.expectStored(moves, '');
  expect(await motions.jsonValue()).toEqual([]);
});

test('check shows in the status line and on the king’s square, and the board stays put', async ({ app, page }) => {
  await app.open({ variant: 'makruk', fen: '4k3/8/p7/8/8/8/8/R2K4 w' });
  const place = await page.locator('.board').boundingBox();
  expect(place?.width).toBe(360);
  await app.play('a1a2 a6a5 a2e2');
  await expect(app.status()).toHaveText('Check! Black to move');
  await expect(app.square('e8')).toHaveAccessibleName(/in check/);
  await expect.poll(() => page.locator('square.check').boundingBox()).toEqual(await app.square('e8').boundingBox());
  await app.play('a5a4');
  await expect(app.notice()).toContainText('Your king is in check');
  expect(await page.locator('.board').boundingBox()).toEqual(place);
});

test('a refused drag says why too', async ({ app }) => {
  await app.open({ variant: 'makruk', fen: '4k3/4r3/8/8/8/8/4N3/4K3 w' });
  await app.square('e2').dragTo(app.square('c3'), { steps: 8 });
  await expect(app.notice()).toContainText('pinned');
});

test('a move can wait to be confirmed', async ({ app, page }) => {
  await app.start('Friend');
  await app.button('More').click();
  await page.getByRole('switch', { name: 'Confirm each move' }).check();
  await app.sheetButton('Flip the board').click();
  await expect(page.getByRole('gridcell').first()).toHaveAccessibleName(/^h1/);

  await app.play('e3e4');
  await app.button('Cancel').click();
  await app.play('d3d4');
  await expect(app.button('Play d4')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.locator('[role=gridcell]:focus')).toHaveCount(1);

  await app.play('a6a5');
  await app.doubleTap(app.button('Cancel'), () => expect(app.button('Undo')).toBeEnabled());
  await expect(app.moves()).toHaveText(['d4']);
  await app.expectStored('d3d4');
});

test('the moves can be stepped through, and not played over', async ({ app, page }) => {
  await app.start('Friend');
  await app.play('e3e4 d6d5 e4d5');
  await app.square('a6').tap();
  await app.moves().first().click();
  await expect(app.square('d6')).toHaveAccessibleName(/Black/);
  await app.play('a6a5');
  await page.keyboard.press('End');
  await app.button('Previous move').click();
  await expect(app.square('d5')).toHaveAccessibleName(/Black/);
  await app.button('Latest position').click();
  await expect(app.square('d5')).toHaveAccessibleName(/White/);
  await expect(app.square('a5')).toHaveAccessibleName('a5');
  await app.expectStored('e3e4 d6d5 e4d5');
});

test.describe(() => {
  test.use({ locale: 'km', colorScheme: 'dark', viewport: { width: 360, height: 560 } });

  test('a game fits a short phone, with a count, clocks and big text, and its targets are 44 px', async ({
    app,
    page,
  }) => {
    const expectFit = async () => {
      const misfits = await page.locator('.game :is(button, a):visible:not(li *)').evaluateAll((all) =>
        all.flatMap((target) => {
          const { width, height, top, bottom, left, right } = target.getBoundingClientRect();
          const fits =
            Math.min(width, height) >= 44 && top >= 0 && left >= 0 && bottom <= innerHeight && right <= innerWidth;
          return fits ? [] : target.outerHTML;
        }),
      );
      expect(misfits).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBe(0);
      await expect(page.locator('.count')).toBeInViewport({ ratio: 1 });
    };
    const start = { white: 600_000, black: 600_000 };
    await page.evaluate(() => localStorage.setItem('mekong.settings', '{"version":1,"confirmMove":true}'));
    await app.open(
      { variant: 'makruk', fen: '4k3/3sm3/8/8/8/8/8/RN2K3 b' },
      { opponent: { kind: 'friend', clock: { start, left: start, increment: 0, past: [] } } },
    );
    const board = await page.locator('.board').boundingBox();
    expect(board?.width).toBe(360);
    await page.locator('.count button').click();
    await app.play('e8d8');
    await expectFit();
    await page.locator('.confirming .primary').click();
    await expectFit();
    expect(await page.locator('.board').boundingBox()).toEqual(board);
    await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
    await expectFit();
  });
});
