import { expect } from './app';
import { test } from './devices';

test('a tap finds a person, who is called from a puzzle, and others can watch', async ({ device }) => {
  const [first, rude, second] = [await device(), await device(), await device({ colorScheme: 'dark' })];
  for (const { page } of [first, rude, second]) await page.goto('/#/together');
  await first.button('10+5').click();
  await expect(first.page.getByRole('main')).toContainText('Looking for an opponent');
  await first.expectAccessible();
  await expect(rude.page.getByRole('main')).toContainText('1 waiting · 0 playing');

  await test.step('whoever is declined goes straight back to waiting', async () => {
    await rude.button('10+5 1 waiting').click();
    await expect(first.banner()).toContainText('within');
    await rude.button('Call off').click();
    await rude.sheetButton('Call off').click();
    await expect(first.page.getByRole('main')).toContainText('you are waiting again');
  });

  await first.link('Puzzles').click();
  await expect(first.square('a1')).toBeVisible();
  await first.page.reload();
  await second.page.getByRole('button', { name: '10+5' }).click();
  await expect(first.sheet()).toContainText('An opponent is here');
  await first.expectAccessible();
  await first.link('Go to it').click();
  await expect(first.banner()).toContainText('within');
  const isWhite = (await first.player('White').innerText()).includes('You');
  const [white, black] = isWhite ? [first, second] : [second, first];
  await expect(white.banner()).toContainText('Make your first move within');
  await white.move('e3e4');
  await black.move('d6d5');
  await expect(white.banner()).toBeHidden();

  await rude.button('New game').click();
  await rude.link('Watch games').click();
  await rude.link('10+5').click();
  await expect(rude.moves()).toHaveText(['e4', 'd5']);
});

test('two listed challenges become one game once both players are there', async ({ device }) => {
  const [first, second] = [await device(), await device()];
  for (const one of [first, second]) {
    await one.page.goto('/#/together/invite');
    await one.choose(one === first ? 'White' : 'Black');
    await one.page.getByRole('switch', { name: 'List it' }).check();
    await one.button('Create the game').click();
    await expect(one.status()).toHaveText('Waiting for a player');
    if (one === first) await one.link('Back').click();
  }
  await first.page.goto('#/together');
  await first.link('Waiting for a player').click();
  await first.move('e3e4');
  await second.move('d6d5');
  await expect(first.moves()).toHaveText(['e4', 'd5']);
});

test('one tap lists a daily game, which begins when another wants the same', async ({ device }) => {
  const [first, second] = [await device(), await device()];
  await first.page.goto('/#/together');
  for (let taps = 0; taps < 2; taps++) {
    await first.button('3 days a move').click();
    await expect(first.page.getByRole('main')).toContainText('It begins when someone else');
    await first.page.goBack();
  }
  await second.page.goto('/#/together');
  await second.button('3 days 1 waiting').click();
  await expect(second.square('a1')).toBeVisible();
  await first.page.reload();
  await expect(first.page.getByRole('alert')).toContainText('Your daily game against Guest has begun');
  await first.expectAccessible();
  await first.link('Go to it').click();
  await expect(first.square('a1')).toBeVisible();
});
