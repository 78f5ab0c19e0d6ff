import { password } from './account';
import { expect } from './app';
import { test, type Device } from './devices';

const notice = ({ page }: Device) => page.getByRole('complementary', { name: 'Play together' });

/** Signs up without the form, which other tests cover. */
async function signedUp(device: Device, name: string) {
  const answer = await device.page.request.post('/api/v1/accounts', { data: { name, password } });
  const account = JSON.stringify({ id: ((await answer.json()) as { id: string }).id, name, state: 'in', version: 1 });
  await device.page.addInitScript((account) => {
    localStorage['mekong.account'] ??= account;
  }, account);
  return device;
}

test('friends follow, challenge and report, and a daily move made offline arrives later', async ({ device }) => {
  const [dara, niran] = [await signedUp(await device(), 'Dara'), await signedUp(await device(), 'Niran')];
  await niran.page.goto('#/learn');

  await test.step('a player is found, followed and seen online', async () => {
    await dara.page.goto('#/friends');
    await dara.page.getByRole('textbox', { name: 'Find a player by name' }).fill('niran');
    await dara.button('Find').click();
    await dara.button('Follow').click();
    await expect(dara.button('Following')).toBeVisible();
    await dara.expectAccessible();
    await dara.link('Back').click();
    await expect(dara.link('Niran Online')).toBeVisible();
    await dara.expectAccessible();
  });

  await test.step('a challenge is heard anywhere, and so is its refusal', async () => {
    await dara.link('Challenge Niran').click();
    await dara.choose('Makruk', 'White');
    await dara.button('Send the challenge').click();
    await expect(dara.status()).toHaveText('Waiting for Niran');
    await expect(notice(niran)).toContainText('Dara wants to play');
    await niran.button('Decline').click();
    await expect(notice(dara)).toContainText('Niran declined your challenge.');
    await notice(dara).getByRole('button', { name: 'Close' }).click();
  });

  await test.step('a daily challenge is accepted, and home shows whose turn it is', async () => {
    await dara.page.goto('#/challenge/Niran');
    await dara.page.getByRole('switch', { name: 'Daily game' }).check();
    await dara.button('Send the challenge').click();
    await expect(dara.status()).toHaveText('Waiting for Niran');
    await dara.page.goto('#/');
    await expect(notice(niran)).toContainText('3 days a move');
    await niran.button('Accept').click();
    await expect(notice(dara)).toContainText('Your daily game against Niran has begun.');
    await expect(dara.link('Your turn in a daily game')).toContainText('Against Niran');
  });

  await test.step('it opens offline, and the move is sent while another player has the device', async () => {
    await dara.page.route('**/api/**', (route) => route.abort());
    await dara.page.routeWebSocket(/socket/, (socket) => socket.close());
    await dara.page.reload();
    await dara.link('Your turn in a daily game').click();
    await expect(dara.player('White')).toContainText('3 days left');
    await dara.move('e3e4');
    await expect(dara.banner()).toContainText('Your move will be sent.');
    await dara.page.goto('#/');
    await expect(dara.button('Play Snail')).toBeVisible();
    await expect(dara.link('Your turn in a daily game')).toBeHidden();
    await dara.page.goto('#/players');
    await dara.button('Add a player').click();
    await dara.page.getByRole('textbox', { name: 'Name' }).fill('Sister');
    await dara.page.keyboard.press('Enter');
    await expect(dara.status()).toContainText('Sister');
    await dara.page.unroute('**/api/**');
    await dara.page.evaluate(() => dispatchEvent(new Event('online')));
    await expect(niran.moves()).toHaveText(['e4']);
  });

  await test.step('after the game the opponent can be followed, and the game reported', async () => {
    await niran.move('d6d5');
    await niran.button('Resign').click();
    await niran.sheetButton('Resign').click();
    await niran.sheetButton('Follow').click();
    await expect(niran.sheetButton('Following')).toBeVisible();
    await niran.sheetButton('Close').click();
    await niran.button('More').click();
    await niran.sheetButton('Report this game').click();
    await niran.sheetButton('Pestering').click();
    await expect(niran.sheet()).toContainText('Your report has been sent.');
    await niran.page.goto('#/player/Dara');
    await niran.button('Block').click();
    await niran.sheetButton('Block').click();
    await expect(niran.button('Unblock')).toBeVisible();
    await expect(niran.link('Challenge')).toBeHidden();
  });
});
