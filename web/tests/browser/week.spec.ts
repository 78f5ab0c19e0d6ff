/** A teacher's week, on a laptop and two shared tablets that reach it over plain HTTP. */
import { classroomHost } from '../../tools/built';
import type { Class } from '../../src/platform/api/generated';
import { password } from './account';
import { downloaded, expect } from './app';
import { test, type Device } from './devices';

const [sophea, rithy, malee] = ['សុភា ចាន់', 'Rithy <b>', 'มาลี ใจดี'];

async function tapPictures(tablet: Device, name: string, pictures: string[]) {
  await tablet.link(name).click();
  for (const picture of pictures) await tablet.button(picture).click();
}

async function expectHolder(tablet: Device, name: string) {
  await expect(tablet.page.getByRole('heading', { level: 1 })).toContainText(name);
  await expect(tablet.button('Next pupil')).toBeVisible();
}

async function setHomework(laptop: Device, kind: string, fill: () => Promise<unknown>) {
  await laptop.link('Set homework').click();
  await laptop.page.getByRole('combobox', { name: 'What to do' }).selectOption(kind);
  await fill();
  await laptop.button('Set for 5A').click();
  await expect(laptop.link('Set homework')).toBeVisible();
}

test('a class, a lesson on the projector, homework, the report and prize day', async ({ device, served }) => {
  const baseURL = served.address.replace('127.0.0.1', classroomHost);
  const laptop = await device({ baseURL, viewport: { width: 1280, height: 720 } });
  const [first, second] = [await device({ baseURL }), await device({ baseURL })];
  const { page } = laptop;
  const pictures = new Map<string, string[]>();
  const enter = async (tablet: Device, name: string) => {
    await tapPictures(tablet, name, pictures.get(name) ?? []);
    await expectHolder(tablet, name);
  };

  const taught = await test.step('Monday: a class is made from a list, with a card for each pupil', async () => {
    await page.goto('/');
    await laptop.link('School').click();
    await laptop.link('New class').click();
    await laptop.choose('Create account');
    await page.getByRole('textbox', { name: 'Name' }).fill('Kru Dara');
    await page.locator('[name=password]').fill(password);
    await laptop.button('Create account').click();
    await laptop.button('I have kept it').click();
    await page.locator('textarea').fill(`Name\tClass\n${[sophea, rithy].map((name) => `${name}\t5A`).join('\n')}`);
    await laptop.button('Make the class (2)').click();
    await laptop.link('Add pupils').click();
    await page.locator('textarea').fill(malee);
    await laptop.button('Add pupils').click();
    await laptop.link('Pupils’ cards').click();
    for (const name of [sophea, rithy, malee]) {
      const printed = page.locator('.pupil-cards > li', { hasText: name }).getByRole('listitem');
      await expect(printed).toHaveCount(4);
      pictures.set(name, await printed.allInnerTexts());
    }
    const shown = page.waitForResponse(/classes\/\d+$/);
    await page.reload();
    return (await (await shown).json()) as Class;
  });
  const card = (place: number) => `/#/class/card/${taught.pupils[place]?.card ?? ''}`;

  await test.step('one tablet opens the class by its code, and the other by a card', async () => {
    await first.page.goto('/#/school');
    await first.link('I am a pupil').click();
    await first.page.getByRole('textbox', { name: 'Class code' }).fill(await page.locator('code').first().innerText());
    await first.button('Open the class').click();
    await tapPictures(first, sophea, [...(pictures.get(sophea) ?? [])].reverse());
    await expect(first.page.getByRole('alert')).toContainText('not your pictures');
    await first.expectAccessible();
    for (const picture of pictures.get(sophea) ?? []) await first.button(picture).click();
    await expectHolder(first, sophea);
    await second.page.goto(card(2));
    await expectHolder(second, malee);
    expect(await second.page.evaluate(() => [isSecureContext, location.hash])).toEqual([false, '#/']);
  });

  await test.step('Tuesday: the tablets follow the first meeting, and are asked for a move', async () => {
    await page.goto('#/school/course/1');
    await laptop.button('Set for 5A').click();
    await expect(laptop.button('5A has this homework')).toBeVisible();
    await page.getByRole('combobox', { name: 'Tablets that follow' }).selectOption('5A');
    await laptop.link('(rook)').click();
    await expect(page.locator('.feedback')).toHaveCSS('font-size', /^(2[89]|3\d)/);
    await laptop.button('Ask for a move').click();
    for (const [tablet, move] of [
      [first, 'd2d7'],
      [second, 'd2h2'],
    ] as const) {
      await tablet.link('Follow the teacher’s board').click();
      await expect(tablet.page.getByText('What would you play?')).toBeVisible();
      await tablet.play(move);
    }
    await expect(page.getByText('2 answers')).toBeVisible();
    await laptop.play('d2d7');
    await expect(page.getByRole('list', { name: '2 answers' }).getByRole('listitem')).toHaveText([/d7 ×1/, /h2 ×1/]);
    await expect(first.square('d7')).toHaveAccessibleName(/rook/);
    await laptop.button('Stop').click();
    for (const tablet of [first, second]) {
      await expect(tablet.page.getByText('not showing a board')).toBeVisible();
      await tablet.link('Back').click();
    }
  });

  await test.step('Wednesday: more homework is set, one piece from the teacher’s own study', async () => {
    const moves = [{ parent: -1, uci: 'b1b8' }];
    const study = {
      variant: 'makruk',
      fen: '4k3/R7/7p/8/8/8/8/1R2K3 w',
      comment: 'Mate!',
      tags: [],
      result: '*',
      moves,
    };
    await laptop.store('own', { version: 1, id: 'own', updatedAt: 1, study }, 'studies');
    await page.goto(`#/school/class/${taught.id}/homework`);
    await page.reload();
    await setHomework(laptop, 'My own positions', () => page.getByRole('checkbox', { name: 'Rb8#' }).check());
    await setHomework(laptop, 'An opponent to beat', () => Promise.resolve());
    await expect(first.link('Homework (3)')).toBeVisible();
  });

  await test.step('Thursday: two pupils work at a tablet that has lost the network', async () => {
    await first.button('Next pupil').click();
    await enter(first, rithy);
    await first.page.context().setOffline(true);
    await first.link('Homework (3)').click();
    await first.link('The teacher’s positions').click();
    for (const move of ['b1b7', 'b1b6', 'a7a8']) {
      await first.play(move);
      await expect(first.square(move.slice(2))).toHaveAccessibleName(/rook/);
      await expect(first.square(move.slice(0, 2))).toHaveAccessibleName(/rook/);
    }
    await first.link('Try later').click();
    // The list of the tablet's players is no way round a picture code.
    await first.page.goto('#/players');
    await first.button(sophea).click();
    for (const picture of pictures.get(sophea) ?? []) await first.button(picture).click();
    await expectHolder(first, sophea);
    await first.link('Homework (3)').click();
    await first.link('The teacher’s positions').click();
    await first.play('b1b8');
    await first.link('Homework done').click();
    await first.button('Next pupil').click();
    await first.page.context().setOffline(false);

    await second.link('Homework (3)').click();
    await second.link('Beat').click();
    await second.move('e3e4');
    await expect(second.status()).toHaveText('Your turn');
    await second.button('Resign').click();
    await second.sheetButton('Resign').click();
  });

  await test.step('Friday: the report shows it all, and a cell opens the attempt or the game', async () => {
    const cells = (name: string) => page.getByRole('row', { name }).getByRole('cell');
    await expect(async () => {
      await laptop.choose('Pupils', 'Report');
      const options = { timeout: 1000 };
      await expect(cells(sophea)).toContainText(['–', '✓', '–'], options);
      await expect(cells(rithy)).toContainText(['–', '0/1 !', '–', 'The teacher’s positions'], options);
      await expect(cells(malee)).toContainText(['0/1', '–', '–'], options);
    }).toPass();
    await expect(page.locator('.difficulties')).toContainText('1 pupil, 1 of 2 tries');
    await laptop.expectAccessible();
    const csv = String(await downloaded(laptop.button('Save for a spreadsheet')));
    expect(csv).toContain(`"${rithy}","The teacher’s positions","Not begun","Stuck, 0 of 1","Not begun",0,0,0,`);

    await laptop.button('Stuck, 0 of 1').click();
    await laptop
      .sheet()
      .getByRole('button', { name: /3 misses.*Played Ra8\+, instead of Rb8#/ })
      .click();
    await expect(laptop.square('a7')).toHaveAccessibleName(/rook/);
    await page.goBack();
    await laptop.sheetButton('Close').click();
    await laptop.button('0 of 1').click();
    await laptop.sheet().getByRole('button', { name: 'Did not win' }).click();
    await expect(laptop.square('e4')).toHaveAccessibleName(/pawn/);
  });

  await test.step('a pupil finds her work on the other tablet, leaves, and keeps her account', async () => {
    await second.page.goto(card(0));
    await expectHolder(second, sophea);
    await expect(second.link('Homework (2)')).toBeVisible();
    await page.goto(`#/school/class/${taught.id}/pupils`);
    await page.getByRole('button', { name: sophea }).click();
    await laptop.sheetButton('Remove from the class').click();
    await laptop.sheetButton('Keep account').click();
    await second.link('Keep this account').click();
    await second.page.locator('[name=password]').fill(password);
    await second.button('Keep this account').click();
    await expect(second.button('I have kept it')).toBeVisible();
  });

  await test.step('prize day: the tournament starts from the class', async () => {
    await laptop.link('Hold a tournament').click();
    for (const name of [rithy, malee]) await expect(page.getByRole('checkbox', { name })).toBeChecked();
    await laptop.button('Add other players').click();
    await expect(page.getByText('2 players read')).toBeVisible();
  });
});
