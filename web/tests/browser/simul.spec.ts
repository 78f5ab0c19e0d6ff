import { readFileSync } from 'node:fs';
import type { Command, Seat } from '../../src/platform/api/generated';
import { classroomHost } from '../../tools/built';
import { expect } from './app';
import { test, type Device } from './devices';

/** Seats pupils who have only a socket each, and gives a way to speak for the one at a board. */
async function seatPupils({ page }: Device, event: string, boards: number[]) {
  const pupils = await page.evaluateHandle(
    async ({ event, boards }) => {
      const speakers = new Map<number, (command: object) => void>();
      for (const board of boards) {
        const [headers, body] = [{ 'content-type': 'application/json' }, JSON.stringify({ name: `Pupil ${board}` })];
        const answer = await fetch(`/api/v1/live/simuls/${event}/seats`, { method: 'POST', headers, body });
        const { game, code } = (await answer.json()) as Seat;
        const socket = new WebSocket(`ws://${location.host}/api/v1/live/socket`);
        socket.onopen = () => socket.send(JSON.stringify({ type: 'watch', game, code }));
        await new Promise((resolve) => (socket.onmessage = resolve));
        speakers.set(board, (command) => socket.send(JSON.stringify({ type: 'do', game, command })));
      }
      return speakers;
    },
    { event, boards },
  );
  return (board: number, command: Command) =>
    pupils.evaluate((speakers, { board, command }) => speakers.get(board)?.(command), { board, command });
}

test('a host goes round the boards on a classroom’s network', async ({ device, served }) => {
  const baseURL = served.address.replace('127.0.0.1', classroomHost);
  const [host, pupil] = [await device({ baseURL, colorScheme: 'dark' }), await device({ baseURL })];
  const tiles = host.page.getByRole('navigation', { name: 'Boards' }).getByRole('link');
  const expectAt = (board: number) => expect(host.page.locator('.title-bar')).toContainText(`Board ${board} ·`);
  const join = async (name: string) => {
    await pupil.page.getByRole('textbox', { name: 'Your name' }).fill(name);
    await pupil.button('Join').click();
    await expect(pupil.player('Black')).toContainText(name);
  };

  await host.page.goto('/#/together');
  await host.link('Host an exhibition').click();
  await host.choose('Makruk');
  await host.page.getByRole('combobox', { name: 'Boards' }).selectOption('10');
  await host.page.getByRole('textbox', { name: 'Your name' }).fill('គ្រូ');
  await host.button('Open the boards').click();
  const [code, link] = [await host.code(), await host.page.locator('.address').innerText()];
  expect(link).toContain(classroomHost);

  // Two pupils share a phone.
  await pupil.page.goto(link);
  await pupil.button('Join').click();
  await expect(pupil.page.getByRole('alert')).toContainText('Enter a name');
  await join('ដារា');
  await pupil.enterCode(code);
  await expect(pupil.player('Black')).toContainText('ដារា');
  await pupil.button('Not me').click();
  await expect(pupil.link('Carry on as ដារា')).toBeVisible();
  await pupil.expectAccessible();
  await join('มาลี');
  const numbers = Array.from({ length: 8 }, (_, index) => index + 1);
  const tell = await seatPupils(pupil, code.replace(' ', ''), numbers.slice(2));

  await expect(host.page.getByRole('main')).toContainText('8 of 10 boards taken');
  await host.button('Close the empty boards').click();
  await host.sheetButton('Close them').click();
  await expect(tiles).toHaveCount(8);
  await host.expectAccessible();

  // Those who answer early wait for the host to come round again.
  await host.link('Go round (8 waiting)').click();
  for (const board of numbers) {
    await expectAt(board);
    await host.play('e3e4');
    if (board === 8) await tell(7, { type: 'play', step: 1, action: 'd6d5' });
    if (board === 5) await pupil.move('c6c5');
  }
  await expectAt(2);
  await host.play('d3d4');
  await expectAt(7);
  await host.play('e4d5');
  await tell(5, { type: 'offer', step: 1, kind: 'draw' });
  await expectAt(5);
  await host.button('Accept').click();
  await expect(host.status()).toHaveText('Draw');
  for (const board of [3, 4]) await tell(board, { type: 'resign' });

  // The host goes on at a laptop, and picks a board.
  await host.link('Back').click();
  await host.button('The host’s code').click();
  const laptop = await device({ baseURL, viewport: { width: 1280, height: 800 } });
  await laptop.page.goto(`/#/join/${(await host.code()).replace(' ', '')}`);
  await laptop.link('2 มาลี').click();
  await laptop.button('Resign').click();
  await laptop.sheetButton('Resign').click();
  await expect(pupil.sheet()).toContainText('You win!');
  await expect(laptop.page.getByRole('region', { name: 'Score' })).toContainText('គ្រូ 2½ – 1½');
  await laptop.expectAccessible();

  await host.sheetButton('Close').click();
  await expect(tiles.nth(1)).toContainText('Host lost');
  const downloading = host.page.waitForEvent('download');
  await host.button('Download all games (PGN)').click();
  const pgn = readFileSync(await (await downloading).path(), 'utf8');
  const tags = (name: string) => [...pgn.matchAll(new RegExp(`^\\[${name} "(.*)"]`, 'gm'))].map(([, value]) => value);
  expect(tags('Board')).toEqual(numbers.map(String));
  expect(tags('Black')).toEqual(['ដារា', 'มาลี', ...numbers.slice(2).map((board) => `Pupil ${board}`)]);
  expect(new Set([...tags('White'), ...tags('Event')])).toEqual(new Set(['គ្រូ', 'Simultaneous exhibition']));
  expect(tags('Result').slice(0, 6)).toEqual(['*', '0-1', '1-0', '1-0', '1/2-1/2', '*']);
  expect(pgn).toContain('1. e4 d5 2. exd5 *');
  await expect.poll(() => host.stored()).toHaveLength(4);
});
