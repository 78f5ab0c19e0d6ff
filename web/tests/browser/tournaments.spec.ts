import type { SavedTournament } from '../../src/data/tournaments/saved';
import type { Command } from '../../src/platform/api/generated';
import { classroomHost } from '../../tools/built';
import { downloaded, expect } from './app';
import { Device, test } from './devices';

class Teacher extends Device {
  wins = (name: string) => this.button(`${name} wins`);
  rows = () => this.page.locator('.ranking tbody tr');

  async create(names: string | Buffer, prepare: () => Promise<void>) {
    await this.page.goto('/#/tournaments/new');
    if (typeof names === 'string') await this.page.getByRole('textbox', { name: 'Names' }).fill(names);
    else await this.pick(names);
    await prepare();
    await this.page.getByRole('switch', { name: 'Draw lots' }).uncheck();
    await this.button('Create the tournament').click();
    await this.button('Pair round 1').click();
  }

  pick(buffer: Buffer) {
    return this.page.locator('input[type=file]').setInputFiles({ name: 'file', mimeType: 'text/plain', buffer });
  }

  async menu(entry: string) {
    await this.button('More').click();
    return this.sheetButton(entry);
  }

  async exporting(entry: string) {
    await (await this.menu('Save or export')).click();
    return this.sheetButton(entry);
  }

  expectWinner(name: string, pressed = true) {
    return expect(this.wins(name)).toHaveAttribute('aria-pressed', String(pressed));
  }

  async kept() {
    return (await this.storedIn<SavedTournament>('tournaments')).filter((saved) => !('deleted' in saved));
  }
}

test('a Swiss runs from a register to its standings, and moves to another device', async ({ device, served }) => {
  const baseURL = served.address.replace('127.0.0.1', classroomHost);
  const teacher = new Teacher((await device({ baseURL })).page);
  const { page } = teacher;
  const names = ['สมชาย', 'Dara', 'Mali', '=Niran', 'Bopha', 'Kla', 'Ton'];
  const register = `Sports day;;\r\n\r\nNo.;ชื่อ;Stream\r\n${names.map((name, at) => `${at + 1};${name};${at < 5 ? '5A' : '6A'}`).join('\r\n')}`;
  await teacher.create(Buffer.from(Array.from(register, (letter) => letter.charCodeAt(0) % 0xd60)), async () => {
    await expect(page.getByRole('status')).toContainText('7 players read');
    await page.getByRole('combobox', { name: 'Column 3' }).selectOption('Class');
    await teacher.choose('By class');
    await page.getByRole('combobox', { name: 'Rounds' }).selectOption('2');
    await teacher.expectAccessible();
    await page.context().setOffline(true);
  });

  await teacher.choose('Players');
  await teacher.button('Add players').click();
  await teacher.sheet().getByRole('textbox').fill('Late');
  await teacher.sheetButton('Add players').click();
  await teacher.choose('Pairings');
  await page.getByRole('button', { name: 'Late Not paired' }).click();
  await teacher.sheet().getByRole('combobox', { name: 'Black' }).selectOption('Bopha · 5A');
  await teacher.sheetButton('Pair them').click();
  await teacher.wins('Mali').click();
  await teacher.button('Draw').nth(1).click();
  await teacher.button('Board 3').click();
  await teacher.sheetButton('Late forfeits').click();
  await teacher.expectAccessible();

  await expect.poll(async () => (await teacher.kept())[0]?.steps.length).toBe(6);
  await page.context().setOffline(false);
  await page.reload();
  await teacher.button('Undo').click();
  await expect(page.getByText('Undone: Result · Late – Bopha · Class 5A')).toBeVisible();
  await expect(teacher.button('Pair round 2')).toBeDisabled();
  await teacher.button('Redo').click();

  await teacher.choose('Players');
  await page.getByRole('button', { name: 'Late' }).click();
  await teacher.sheetButton('Withdraw').click();
  await teacher.choose('Pairings');
  await teacher.button('Pair round 2').click();
  await expect(page.locator('.idle')).toContainText('สมชาย');
  await teacher.wins('Mali').click();
  await teacher.wins('Dara').click();
  await teacher.button('Previous round').click();
  await teacher.wins('สมชาย').click();
  await teacher.button('Next round').click();
  await teacher.button('Final standings').click();
  await expect(teacher.rows().first().locator('> *')).toHaveText(['1', 'สมชาย 5A', '2', '2', '2', '1']);
  await teacher.choose('Cross table');
  await expect(page.locator('.cross tbody tr').first()).toContainText(/\dw 1Bye 1/);
  await teacher.expectAccessible();

  await page.getByRole('combobox', { name: 'Section' }).selectOption({ index: 1 });
  await teacher.choose('Pairings');
  await teacher.button('Pair round 1').click();
  await teacher.wins('Ton').click();
  await teacher.button('Add a round').click();
  await teacher.button('Pair round 2').click();
  await expect(teacher.sheet()).toContainText('two players would meet again');
  await teacher.sheetButton('End the tournament here').click();
  await expect(teacher.button('Final standings')).toBeEnabled();

  const csv = String(await downloaded(await teacher.exporting('Standings as CSV')));
  expect(csv).toMatch(/^\ufeff"Section".*\r\n"Class 5A",1,1,"สมชาย","5A","","",2,2,2,1,/);
  expect(csv).toContain(`"'=Niran"`);
  expect(csv).toContain('"Class 6A",1,1,"Ton"');
  const file = await downloaded(await teacher.exporting('Save to a file'));
  await page.goto('#/settings');
  const backup = await downloaded(teacher.button('Back up'));

  const other = new Teacher((await device({ colorScheme: 'dark' })).page);
  await other.page.goto('/#/tournaments');
  await other.pick(file.subarray(0, -9));
  await expect(other.page.getByRole('alert')).toContainText('damaged');
  await other.pick(file);
  await (await other.menu('Projector view')).click();
  await expect(other.page.getByRole('listitem').first()).toHaveText('1สมชาย2');
  await other.expectAccessible();
  await other.link('Back').click();
  await (await other.menu('Delete')).click();
  await other.sheetButton('Delete').click();
  await expect.poll(() => other.kept()).toEqual([]);
  await other.page.goto('#/settings');
  await other.pick(backup);
  await expect(other.page.getByText('1 tournament added.')).toBeVisible();
});

test('a tournament survives two tabs, full storage and unreadable neighbours', async ({ device }) => {
  const teacher = new Teacher((await device()).page);
  const { page } = teacher;
  await teacher.create('A\nB\nC\nD', () => teacher.choose('Round robin'));
  await expect.poll(async () => (await teacher.kept())[0]?.steps.length).toBe(1);
  const tab = new Teacher(await page.context().newPage());
  await tab.page.goto(page.url());
  await tab.wins('A').click();
  await teacher.expectWinner('A');
  await tab.page.close();

  // A change that this tab never hears of.
  const [saved] = (await teacher.kept()) as [SavedTournament];
  const steps = [...saved.steps, { section: 0, change: { kind: 'withdraw', player: 3 } }];
  await teacher.store(saved.id, { ...saved, revision: 'other', steps }, 'tournaments');
  const unreadable = [
    { ...saved, id: '~impossible', steps: [{ section: 0, change: { kind: 'withdraw', player: 9 } }] },
    { id: '~newer', version: 1000 },
  ];
  for (const value of unreadable) await teacher.store(value.id, value, 'tournaments');
  await teacher.wins('B').click();
  await expect(page.getByText('Both versions are kept')).toBeVisible();
  await teacher.expectWinner('B');

  await page.evaluate(() => {
    const { prototype } = IDBObjectStore;
    const put = Object.getOwnPropertyDescriptor(prototype, 'put') ?? {};
    prototype.put = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
    addEventListener('room', () => Object.defineProperty(prototype, 'put', put));
  });
  await teacher.button('Pair round 2').click();
  await expect(page.getByRole('alert')).toContainText('not being saved');
  await page.evaluate(() => dispatchEvent(new Event('room')) && document.dispatchEvent(new Event('visibilitychange')));
  await expect(page.getByRole('alert')).toBeHidden();

  await teacher.link('Back').click();
  await expect(page.getByRole('listitem')).toHaveText([
    /another version.*Round 2/,
    /damaged|Round 1/,
    /damaged|Round 1/,
    /newer/,
  ]);
  await expect(page.getByRole('listitem').filter({ hasText: 'damaged' })).toHaveCount(1);
  const kept = await teacher.kept();
  expect(kept[0]?.steps).toEqual(steps);
  expect(kept[1]?.steps).toHaveLength(4);
  expect(kept.slice(2)).toEqual(unreadable);
});

/** Has each holder of a code send a command in turn, and waits for the game to show it. */
function actAs({ page }: Device, game: string, ...turns: [code: string, command: Command][]) {
  return page.evaluate(
    async ({ game, turns }) => {
      for (const [code, command] of turns) {
        const socket = new WebSocket(`ws://${location.host}/api/v1/live/socket`);
        const hears = (pattern: RegExp) =>
          new Promise((resolve) => (socket.onmessage = ({ data }) => pattern.test(String(data)) && resolve(data)));
        socket.onopen = () => socket.send(JSON.stringify({ type: 'watch', game, code }));
        await hears(/"seat"/);
        socket.send(JSON.stringify({ type: 'do', game, command }));
        await hears(command.type === 'offer' ? /"offer":\{/ : /"ended"/);
        socket.close();
      }
    },
    { game, turns },
  );
}

test('a knock-out is played as live games, whose results never overrule the teacher', async ({ device }) => {
  const [teacher, pupil] = [new Teacher((await device()).page), await device()];
  const { page } = teacher;
  await teacher.create('A\nB\nC\nD', async () => {
    await teacher.choose('Knock-out');
    await page.getByRole('switch', { name: 'Makpong' }).check();
  });
  const open = async () => {
    await teacher.button('Play on devices').click();
    await teacher.sheetButton('Open the games').click();
    await expect(page.getByRole('code').first()).toBeVisible();
    return page.getByRole('code').allInnerTexts();
  };

  // The first answer is lost, and the second try must not open the games again.
  const events: string[] = [];
  await page.route('**/live/rounds', async (route) => {
    const response = await route.fetch();
    events.push(((await response.json()) as { event: string }).event);
    await (events.length === 1 ? route.abort() : route.fulfill({ response }));
  });
  await teacher.button('Play on devices').click();
  await teacher.sheetButton('Open the games').click();
  await expect(teacher.sheet()).toContainText('No connection');
  await teacher.sheetButton('Close').click();
  const [a = '', d = '', b = ''] = await open();
  expect(events[1]).toBe(events[0]);
  await teacher.expectAccessible();
  await teacher.link('Back').click();

  await teacher.wins('B').click();
  const [first = '', second = ''] = (await teacher.kept())[0]?.live.map(({ id }) => id) ?? [];
  await actAs(teacher, second, [b, { type: 'resign' }]);
  const draw = { step: 0, kind: 'draw' } as const;
  await actAs(teacher, first, [a, { type: 'offer', ...draw }], [d, { type: 'accept', ...draw }]);
  await expect(page.getByText('Tie-break 1 · Makpong')).toBeVisible();
  await expect(page.getByText('Live · Black won')).toBeVisible();
  await teacher.expectWinner('B');

  const [white = '', black = ''] = await open();
  await teacher.link('Back').click();
  await pupil.page.goto('/');
  await pupil.enterCode(white);
  await expect(pupil.player('White')).toContainText('D');
  await pupil.move('e3e4');
  await expect(page.getByText('Live · Waiting for A')).toBeVisible();
  await teacher.expectAccessible();
  const tieBreak = (await teacher.kept())[0]?.live[2]?.id ?? '';
  expect(await (await page.request.get(`/api/v1/live/games/${tieBreak}`)).json()).toMatchObject({ variant: 'makpong' });
  await actAs(teacher, tieBreak, [black, { type: 'resign' }]);
  await teacher.button('Pair round 2').click();
  await expect(teacher.sheet()).toContainText('B – C. Entered: White won. Played: Black won.');
  await teacher.sheetButton('Keep mine').click();
  await teacher.choose('Bracket');
  await expect(page.locator('.bracket li')).toHaveText(['A', 'D', 'B', 'C', 'D', 'B', '–']);
  await teacher.expectAccessible();
  await teacher.choose('Pairings');
  await expect(page.locator('.pairings bdi')).toHaveText([/B|D/, /B|D/]);
  await teacher.button('Previous round').click();
  await teacher.link('Watch').nth(1).click();
  await expect(teacher.moves()).toHaveCount(1);
  await teacher.link('Back').click();
  await expect(teacher.link('Watch').nth(1)).toBeInViewport();
  await expect(page).toHaveURL(/round\/1$/);
});

test('pupils are told of a swap and of a forfeit, though the teacher was offline', async ({ device }) => {
  const [teacher, pupil] = [
    new Teacher((await device({ viewport: { width: 360, height: 560 } })).page),
    await device(),
  ];
  const { page } = teacher;
  await teacher.create('A\nB\nC\nD', () => teacher.choose('Round robin'));
  await teacher.button('Play on devices').click();
  await teacher.sheetButton('Open the games').click();
  await expect(page.getByRole('code')).toHaveCount(4);
  const [a = '', , b = ''] = await page.getByRole('code').allInnerTexts();
  await teacher.link('Back').click();
  await pupil.page.goto(`/#/join/${a.replace(' ', '')}`);
  await expect(pupil.status()).toHaveText('Your turn');

  await teacher.button('Board 1').click();
  await teacher.sheetButton('Swap the colours').click();
  await expect(teacher.sheet()).toContainText('1 live game is still running');
  await teacher.sheetButton('End the game').click();
  await expect(pupil.sheet()).toContainText('The teacher swapped the colours');
  await pupil.enterCode(b);
  await expect(pupil.status()).toHaveText('Your turn');

  await page.route('**/api/**', (route) => route.abort());
  await teacher.button('Board 2').click();
  await teacher.expectAccessible();
  await teacher.sheetButton('C forfeits').click();
  await expect(page.getByRole('alert')).toContainText('have not been told yet');

  await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
  const edges = await page
    .getByRole('radio')
    .evaluateAll((tabs) => tabs.map((tab) => tab.getBoundingClientRect().right));
  expect(edges.map((right) => right <= 360)).toEqual([true, true, true, true]);

  // The server is told when the app is next open, on any screen.
  await page.goto('about:blank');
  await page.unrouteAll();
  await page.goto('/');
  await expect(pupil.sheet()).toContainText('You win!');
  await expect(pupil.sheet()).toContainText('Black forfeits');
});

test('a room of two sections is paired at once, plays some boards on devices, and gets its prizes', async ({
  device,
}) => {
  const teacher = new Teacher((await device()).page);
  const { page } = teacher;
  const rows = [
    'A,ม.1/2,F,1200',
    'B,มัธยมศึกษาปีที่ 1/2,M,1500',
    'C,ม.1/2,F,',
    'D,ม.1/2,M,',
    'E,ม.1/2,M,',
    'F,ม.2/1,M,',
    'G,ม.2/1,F,',
    'a,ม.1/2,F,',
  ];
  await page.goto('/#/tournaments/new');
  await page.getByRole('textbox', { name: 'Names' }).fill(`Name,Class,Sex,Rating\n${rows.join('\n')}`);
  await expect(page.getByText('Listed more than once: a.')).toBeVisible();
  await page.getByRole('checkbox', { name: 'a', exact: true }).click();
  await teacher.choose('By class');
  await page.getByRole('combobox', { name: 'Rounds' }).selectOption('1');
  await page.getByText('Tie-breaks').click();
  await page.getByRole('combobox', { name: 'Tie-break 1' }).selectOption('Progressive');
  await page.getByRole('switch', { name: 'Draw lots' }).uncheck();
  await teacher.button('Create the tournament').click();

  await teacher.choose('Players');
  await page.getByRole('button', { name: '5 E' }).click();
  await teacher.sheetButton('Round 1').click();
  await teacher.expectAccessible();
  await teacher.sheetButton('Close').click();
  await teacher.choose('Pairings');
  await teacher.button('Pair 2 sections at once').click();
  await expect(page.locator('.pairings tbody th, .pairings bdi')).toHaveText('1BC2DA3FG'.split(''));
  await expect(page.locator('.idle')).toContainText('Half-point bye');
  await teacher.button('Play on devices').first().click();
  await page.getByRole('switch', { name: 'Board 1' }).uncheck();
  await teacher.sheetButton('Open the games').click();
  await expect(page.locator('.slips bdi')).toHaveText(['D', 'A']);
  await teacher.link('Back').click();
  await (await teacher.menu('Score sheets')).click();
  await expect(page.locator('.leaf')).toHaveText([/Board1WhiteBBlackC/, /Board2/, /Board3WhiteFBlackG/]);
  await teacher.link('Back').click();

  for (const winner of ['B', 'A', 'F']) await teacher.wins(winner).click();
  await teacher.button('Final standings').click();
  await expect(page.locator('.ranking thead').first().locator('th')).toHaveText([
    '#',
    'Name',
    'Points',
    'PS',
    'BH',
    'SB',
    'Wins',
  ]);
  await page.getByRole('combobox', { name: 'Section' }).selectOption({ index: 0 });
  expect(String(await downloaded(await teacher.exporting('FIDE report (TRF)')))).toMatch(
    /\r\n001 {4}1 m {4}B {33}1500 .* 3 w 1\r\n/,
  );
  await teacher.link('Prizes and certificates').click();
  await teacher.button('Choose prizes').click();
  await page.getByRole('switch', { name: 'Girls' }).check();
  await teacher.sheetButton('Save').click();
  await expect(page.locator('.podium bdi, .winners bdi')).toHaveText(['B', 'A', 'E', 'A', 'C']);
  await teacher.expectAccessible();
  await teacher.link('Certificates').click();
  await expect(page.locator('.holder')).toHaveText(['B', 'A', 'E', 'A', 'C']);
  // One page of A4 for each, and no blank one between.
  expect(String(await page.pdf({ preferCSSPageSize: true })).match(/\/MediaBox \[0 0 59[45].* 84[12]/g)).toHaveLength(
    5,
  );
});
