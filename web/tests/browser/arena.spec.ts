import { signUp } from './account';
import { expect } from './app';
import { test } from './devices';

test('two join an arena, are paired again after each game, and see the podium', async ({ device }) => {
  const [host, guest] = [await device({ colorScheme: 'dark' }), await device()];
  const standings = guest.page.getByRole('listitem');
  await signUp(host, 'Teacher');
  await host.page.goto('#/together');
  await host.link('Arena').click();
  await host.choose('Makruk');
  await host.button('Open the arena').click();
  const code = await host.code();
  await host.expectAccessible();

  await guest.enterCode(code);
  await guest.page.getByRole('textbox', { name: 'Your name' }).fill('ដារា');
  await guest.button('Join').click();
  await guest.button('Pause').click();
  await expect(standings).toHaveText([/ដារា.*Paused/]);
  await guest.page.reload();
  await guest.button('Carry on playing').click();
  await host.button('Join').click();

  // Whoever joined first has White first.
  await expect(guest.player('White')).toContainText('ដារា');
  await guest.move('e3e4');
  await host.move('d6d5');
  await guest.page.goBack();
  await guest.button('Return to your game').click();
  await host.button('Resign').click();
  await host.sheet().getByRole('button', { name: 'Resign' }).click();
  await expect(guest.player('Black')).toContainText('ដារា', { timeout: 30_000 });

  await guest.page.route('**/live/arenas/*', async (route) => {
    const arena = (await (await route.fetch()).json()) as object;
    await route.fulfill({ json: { ...arena, ends_in: 0 } });
  });
  await guest.page.goBack();
  await expect(guest.page.getByRole('list', { name: 'Podium' })).toHaveText(/^ដារា1\s*2 points$/);
  await guest.expectAccessible();
});
