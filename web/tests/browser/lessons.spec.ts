import type { Page } from '@playwright/test';
import { lessonsOf } from '../../src/features/learn/lessons/course';
import { expect, test } from './app';

const feedback = (page: Page) => page.getByRole('status');
const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name });

test('a lesson explains a wrong move, takes the right one, and is remembered', async ({ app, page }) => {
  await page.goto('#/lessons');
  await link(page, 'The fork').click();
  await app.play('d5d6');
  await expect(feedback(page)).toContainText('A knight jumps in an L');
  await app.play('d5f6');
  await expect(feedback(page)).toContainText('you lose more than you get');
  await expect(feedback(page)).toContainText('Black Koul (bishop)');
  await app.button('Try again').click();

  await app.button('Hint').click();
  await expect(feedback(page)).toContainText('Move the White Ses (knight) on d5.');
  await app.button('Hint').click();
  await expect(feedback(page)).toContainText('Try Ne7+.');
  await app.play('d5e7');
  await expect(feedback(page)).toContainText('Now take the Tuuk.');
  await app.play('e7c8');
  await expect(app.button('Continue')).toBeFocused();
  await page.keyboard.press('Enter');

  // After a wrong move, touching the board is another try.
  await app.play('c4b6');
  await expect(feedback(page)).toContainText('That attacks only the Tuuk');
  await app.square('a1').tap();
  await app.play('c4e5');
  // Leaving loses neither the step nor the reply that is due.
  await page.goBack();
  await expect(app.status()).toHaveText('Lessons');
  await page.goForward();
  await expect(feedback(page)).toContainText('Now take the Tuuk.');
  await app.play('e5d7');
  await app.button('Next: Every piece forks').click();
  await expect(app.status()).toHaveText('Every piece forks');

  await page.reload();
  await link(page, 'Back').click();
  await expect(link(page, 'Finished')).toHaveText('The fork');
  await expect(page.getByText(`1 of ${lessonsOf('ouk').length}`)).toBeVisible();
});

test('the suggestion leads from the first lesson to a game', async ({ app, page }) => {
  const suggestion = link(page, /^Next for you/);
  await link(page, 'Learn').click();
  await app.choose('Makruk');
  await suggestion.click();
  await expect(app.status()).toHaveText('The Rua (rook)');
  await app.play('d2d7');
  await app.button('Continue').click();
  await app.play('b2b7 b7g7 g7g3 g3d3');
  await app.button('Continue').click();
  await app.play('c2c5 c5f5 f5f7');
  await page.goto('#/learn');
  await expect(suggestion).toContainText('The Khun (king)');

  const marks = Object.fromEntries(lessonsOf('makruk').map(({ id }) => [`lesson.${id}`, 1]));
  await page.evaluate((marks) => localStorage.setItem('mekong.progress', JSON.stringify({ marks })), marks);
  await page.reload();
  await expect(suggestion).toContainText('Beat the computer on Easy');
  await suggestion.click();
  await expect(page.locator('.player.far')).toContainText('Easy');

  await page.goto('#/lessons/bareKing');
  await expect(app.status()).toHaveText('Makruk has no such lesson.');
});

test.describe(() => {
  test.use({ locale: 'km-KH', colorScheme: 'dark' });

  test('in Khmer the screens pass axe, and a lesson with a count fits a phone', async ({ app, page }) => {
    const check = async (shown: string) => {
      await expect(page.locator(shown).first()).toBeVisible();
      await app.expectAccessible();
    };
    await page.goto('#/learn');
    await check('.lesson-tally');
    await page.goto('#/lessons');
    await check('.heading');

    await page.goto('#/lessons/boardCount');
    await app.play('e2f3');
    await check('.feedback.wrong');
    await page.locator('.stage-actions button').click();
    const board = await page.getByRole('grid').boundingBox();
    await page.locator('.count button').click();
    await app.play('e2f3');
    await expect(page.locator('.feedback.right')).toBeVisible();
    expect(await page.getByRole('grid').boundingBox()).toEqual(board);
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(640);
    expect(await page.locator('.stage-panel').evaluate((panel) => panel.scrollHeight - panel.clientHeight)).toBe(0);
  });
});
