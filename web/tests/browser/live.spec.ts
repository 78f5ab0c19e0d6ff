import { readFileSync } from 'node:fs';
import { expect } from './app';
import { test, type Device } from './devices';

/** A network that can go silent without closing anything, as a phone's does. */
async function unreliable({ page }: Device) {
  const network = { receives: true, sends: true };
  await page.routeWebSocket(/socket/, (socket) => {
    const server = socket.connectToServer();
    server.onMessage((message) => network.receives && socket.send(message));
    socket.onMessage((message) => network.sends && server.send(message));
  });
  return network;
}

async function expectMoves(moves: string, ...devices: Device[]) {
  for (const device of devices) await expect(device.moves()).toHaveText(moves.split(' '));
}

test('two guests play through lost answers, a lost connection and a restart', async ({ device, served }) => {
  const [white, black, other] = [await device(), await device({ colorScheme: 'dark' }), await device()];
  const network = await unreliable(black);
  await white.page.goto('/');
  await white.link('Play together').click();
  await white.link('Invite a friend').click();
  await white.choose('Makruk', 'White');
  await white.expectAccessible();
  await white.button('Create the game').click();
  const link = await white.page.locator('.address').innerText();
  await expect(white.page.getByRole('main')).toContainText('Other devices cannot reach this computer');
  await white.expectAccessible();

  await test.step('the answer to joining is lost, but not the seat', async () => {
    await black.page.goto(link);
    await expect(black.page.getByRole('main')).toContainText('Makruk · Standard · 10+5');
    await black.page.route('**/seats', (route) => route.fetch().then(() => route.abort()), { times: 1 });
    await black.button('Join').click();
    await expect(black.player('Black')).toContainText('You');
    await other.page.goto(link);
    await expect(other.page.getByRole('main')).toContainText('Watching');
  });

  await test.step('a premove follows these rules, and is played at once', async () => {
    await black.play('c8');
    await expect(black.page.getByRole('gridcell', { name: /can move here/ })).toHaveCount(3);
    await black.play('c7');
    await expect(black.square('c7')).toHaveAccessibleName(/premove/);
    await white.move('e3e4');
    await expectMoves('e4 Sc7', white, black, other);
    await expect(white.player('White').locator('.running')).toBeVisible();
  });

  await test.step('a take-back and a draw need consent, and phrases can be muted', async () => {
    await black.button('Take back').click();
    await expect(white.banner()).toContainText('take a move back');
    await white.expectAccessible();
    await white.button('Accept').click();
    await expectMoves('e4', white, black, other);
    await black.move('d6d5');
    await white.button('Draw').click();
    await white.sheetButton('Offer a draw').click();
    await black.button('Decline').click();
    await expect(white.notice()).toHaveText('Your opponent declined the draw.');
    await expect(white.banner()).toBeHidden();

    await other.button('More').click();
    await expect(other.button('Analyse')).toBeHidden();
    await other.page.getByRole('switch', { name: 'Show what others say' }).uncheck();
    await other.sheetButton('Close').click();
    await white.button('Say').click();
    await white.sheetButton('Good luck!').click();
    await expect(black.player('White')).toContainText('Good luck!');
    await white.move('e4d5');
    await expectMoves('e4 d5 exd5', black, other);
    expect(await other.player('White').innerText()).not.toContain('Good luck!');
  });

  await test.step('a move whose acknowledgement is lost is played once', async () => {
    network.receives = false;
    await black.move('e6d5');
    await white.move('d3d4');
    await expect(black.banner()).toContainText('Your move will be sent');
    await expectMoves('e4 d5 exd5 exd5', black);
    network.receives = true;
    await expectMoves('e4 d5 exd5 exd5 d4', white, black);
  });

  await test.step('a move made while the server is down arrives after it', async () => {
    await served.restart(async () => {
      await expect(black.banner()).toContainText('Reconnecting');
      await black.move('b8d7');
    });
    await expect(white.banner()).toContainText('the clocks stand');
    await expectMoves('e4 d5 exd5 exd5 d4 Nd7', white, black, other);
  });

  await test.step('a seat is retaken by its code, which stays out of the address', async () => {
    await black.button('More').click();
    await black.page.getByRole('button', { name: 'Your seat’s code' }).click();
    const code = (await black.code()).replace(' ', '-').toLowerCase();
    await black.expectAccessible();
    await black.page.goto('about:blank');
    await white.move('b1d2');
    await expect(white.banner()).toContainText('You can claim the game in');
    await other.page.goto(`#/join/${code}`);
    await other.move('g8e7');
    expect(other.page.url()).toBe(link);
    await expect(white.status()).toHaveText('Your turn');
  });

  await test.step('the game ends, and a rematch changes the colours', async () => {
    await white.button('Resign').click();
    await white.sheetButton('Resign').click();
    await expect(other.sheet()).toContainText('You win!');
    await other.sheetButton('Rematch').click();
    await expect(white.sheet()).toContainText('offers a rematch');
    await white.sheetButton('Rematch').click();
    await expect(white.player('Black')).toContainText('You');
    await other.move('c3c4');
    await white.button('Call off').click();
    await white.sheetButton('Call off').click();
    await expect(other.status()).toHaveText('Called off');
  });

  await test.step('it is in My games once, also on the phone that was away', async () => {
    await black.page.goto('/#/games');
    await white.page.goto('#/games');
    await white.page.reload();
    for (const player of [white, black]) {
      await expect(player.link('Against Guest')).toContainText(player === white ? 'Lost' : 'Won');
      await player.expectStored('e3e4 d6d5 e4d5 e6d5 d3d4 b8d7 b1d2 g8e7 resign-white');
    }
    await black.link('Against Guest').click();
    await expect(black.status()).toHaveText('You win!');
    await expect(black.page.getByRole('button', { name: /Undo|Take back/ })).toBeHidden();
    await black.button('Review').click();
    await expect(black.moves()).toHaveCount(8);
    expect(black.page.url()).toContain('#/review/');
  });
});

test('an inviter is told elsewhere that the friend has come, and a move outlasts a reload', async ({ device }) => {
  const [white, black] = [await device(), await device()];
  const network = await unreliable(white);
  await white.page.goto('/#/together/invite');
  await white.choose('White');
  await white.button('Create the game').click();
  const link = await white.page.locator('.address').innerText();
  await white.page.goto('#/together');
  await expect(white.link('Waiting for a player')).toBeVisible();
  await black.page.goto(link);
  await black.button('Join').click();
  await expect(white.link('Against Guest')).toBeVisible();
  await white.page.goto('#/learn');
  await expect(white.page.getByRole('alert')).toHaveText('An opponent has joined your game.');
  await white.link('Go to it').click();

  await expect(white.status()).toHaveText('Your turn');
  network.sends = false;
  await white.move('e3e4');
  await expectMoves('e4', white);
  await white.page.goto('about:blank');
  network.sends = true;
  await white.page.goto(link);
  await expectMoves('e4', white, black);
});

test('two accounts play a rated game from the list of challenges', async ({ device }) => {
  const [white, black] = [await device(), await device({ colorScheme: 'dark' })];
  const signUp = async ({ page }: Device, name: string) => {
    await page.getByRole('radio', { name: 'Create account' }).check();
    await page.getByRole('textbox', { name: 'Name' }).fill(name);
    await page.locator('[name=password]').fill('correct horse');
    await page.getByRole('button', { name: 'Create account' }).click();
    await page.getByRole('button', { name: 'I have kept it' }).click();
  };
  await white.page.goto('/#/account');
  await signUp(white, 'ដារា');
  await black.page.goto('/');
  await black.enterCode('nonsense');
  await expect(black.page.getByRole('alert')).toContainText('No game has this code');

  await white.page.goto('#/together');
  await white.link('Invite a friend').click();
  await white.choose('White');
  for (const name of ['Rated', 'List it']) await white.page.getByRole('switch', { name }).check();
  await white.button('Create the game').click();
  await expect(black.link('ដារា 1500?')).toContainText('Rated');
  await black.expectAccessible();
  await black.link('ដារា').click();
  // Signing in leads back to the invitation.
  await black.link('Sign in').click();
  await signUp(black, 'มาลี');
  await black.button('Join').click();
  await white.move('e3e4');
  await black.move('d6d5');

  // The hub leads back to a game that was left.
  await white.link('Back').click();
  await white.link('Against มาลี').click();
  await black.button('Resign').click();
  await black.sheetButton('Resign').click();
  await expect(white.sheet()).toContainText(/Your rating is now 16\d\d \(\+1\d\d\)/);
  await expect(black.player('Black')).toContainText(/1500\? −1\d\d/);

  // Back from the review is the live game, with a rematch that was offered meanwhile.
  await white.sheetButton('Review').click();
  await expect(white.status()).toHaveText('Review');
  await black.sheetButton('Rematch').click();
  await white.link('Back').click();
  await expect(white.banner()).toContainText('rematch');

  await black.page.goto('#/leaderboard');
  await black.link('Ratings').click();
  await expect(black.page.locator('tbody tr')).toHaveText([/^1ដារា16\d\d\?1$/, /^2มาลี13\d\d\?1$/]);
  await black.expectAccessible();
  await black.choose('Makruk');
  await expect(black.page.getByRole('main')).toContainText('No rated game');

  // Another device of the same account has the game too.
  const { cookies, origins } = await white.page.context().storageState();
  const laptop = await device({ storageState: { cookies, origins } });
  await laptop.page.goto('/#/games');
  await laptop.link('Against มาลี').click();
  await laptop.button('More').click();
  await laptop.button('Share').click();
  const [download] = await Promise.all([laptop.page.waitForEvent('download'), laptop.button('Download').click()]);
  expect(readFileSync(await download.path(), 'utf8')).toContain('[White "ដារា"]\n[Black "มาลี"]\n[Result "1-0"]');
});
