/** The other two engines. Firefox 91 is the oldest that the app is built for, and has no `<dialog>`. */
import { expect, test } from '@playwright/test';
import { setTimeout as sleep } from 'node:timers/promises';
import { program } from '../../tools/built';
import { frozenFile } from '../../tools/frozen';
import { serve } from '../../tools/serve';
import { browserNames, drive } from '../../tools/webdriver';

const { embeddedPuzzle } = JSON.parse(String(frozenFile('0.2', 'links.json'))) as { embeddedPuzzle: string };

for (const name of browserNames) {
  test(`${name} shows an embedded board, plays, reloads, signs in and goes on offline`, async () => {
    const [server, { send, find, close }] = await Promise.all([serve(program), drive(name)]);
    const click = async (xpath: string) => send(`${await find(xpath)}/click`, {});
    /** A press that comes at once after another is taken for half of a double tap. */
    const press = async (words: string, within = '') => {
      const control = `${within}//*[self::button or self::label][not(@disabled)][normalize-space()="${words}"]`;
      await find(control);
      await sleep(450);
      await click(control);
    };
    const play = async (from: string, to: string, plies: number) => {
      for (const square of [from, to]) await click(`//*[@data-square="${square}"]`);
      await expectPlies(plies);
    };
    /** Firefox's own command would pass over the service worker. */
    const reload = async () => {
      // A read ends only after the writes before it. The second covers a write that was waiting for the first.
      const script = `indexedDB.open('mekong').onsuccess = ({ target: { result } }) => {
        result.transaction('games').objectStore('games').count().onsuccess = () => arguments[0]();
      }`;
      for (let read = 0; read < 2; read++) await send('execute/async', { script, args: [] });
      if (name === 'WebKitGTK') await send('refresh', {});
      else for (const url of ['about:blank', await send('url')]) await send('url', { url });
    };
    const expectPlies = (plies: number) => find(`//*[@aria-label="Moves"][count(.//button)=${plies}]`);
    const enter = async (action: string) => {
      await press(action);
      await send(`${await find('//input[@name="name"]')}/value`, { text: 'Dara' });
      await send(`${await find('//input[@name="password"]')}/value`, { text: 'correct horse' });
      await press(action, '//form');
    };
    try {
      await send('url', { url: server.address + embeddedPuzzle });
      for (const square of ['b8', 'f8']) await click(`//*[@data-square="${square}"]`);
      await find('//*[@role="status"][contains(., "Solved")]');

      await send('url', { url: server.address });
      await find('//*[contains(text(), "Ready to play offline")]');
      await click('//*[contains(@class, "next-opponent")]/button');
      await play('e3', 'e4', 2);
      const game = await send('url');
      await reload();
      await expectPlies(2);

      await send('url', { url: `${server.address}#/account` });
      await enter('Create account');
      await press('I have kept it');
      await reload();
      await find('//*[contains(text(), "Dara")]');
      const script = 'fetch("api/v1/account").then((answer) => answer.json()).then(arguments[0])';
      expect(await send('execute/async', { script, args: [] })).toMatchObject({ name: 'Dara' });

      await server.stop();
      await send('url', { url: game });
      await reload();
      await expectPlies(2);
      await play('b1', 'd2', 4);
      await press('Resign');
      await press('Resign', '//dialog');
      await find('//*[@class="ending"]');
      await reload();
      await find('//*[@class="ending"][contains(., "resign")]');
    } finally {
      await Promise.all([close(), server.stop()]);
    }
  });
}
