import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { accountOf } from '../../../data/account';
import { roleOf } from '../../../data/classes/role';
import { owner, owners, type Owner } from '../../../data/owner';
import { profileOf, switchTo } from '../../../data/players';
import { preferencesOf } from '../../../data/preferences';
import { Heading } from '../../../ui/Heading';
import { language } from '../../../ui/i18n';
import { Icon } from '../../../ui/Icon';
import { playerName, Portrait } from '../../../ui/Portrait';
import { paths, replaceScreen } from '../../../ui/route';
import { RowButton } from '../../../ui/RowButton';
import { text } from '../text';
import './players.css';
import { ProfileSheet } from './ProfileSheet';
import { RemovalSheet } from './RemovalSheet';

async function play(player: Owner): Promise<void> {
  const needsCode = player.id !== owner.peek().id && roleOf(player)[0].peek().lock;
  if (!needsCode) await switchTo(player);
  replaceScreen(needsCode ? paths.pupil(accountOf(player).peek().id) : paths.start);
}

/** Everyone who plays on this device. One tap changes who is playing, but a pupil is asked for their picture code. */
export function PlayersScreen(): JSX.Element {
  const [sheet, setSheet] = useState<'add' | 'edit' | 'remove'>();
  const [all, present] = [owners.value, owner.value];
  const [isLoaded, setLoaded] = useState(false);
  useEffect(
    () => void Promise.all(all.map((player) => preferencesOf(player).load())).then(() => setLoaded(true)),
    [all],
  );
  const sorted = [...all].sort((a, b) => playerName(a).localeCompare(playerName(b), language(), { numeric: true }));
  const close = (): void => setSheet(undefined);
  const name = playerName(present);
  return (
    <>
      <Heading back={paths.start}>{text('players.title')}</Heading>
      <ul class={all.length > 5 ? 'players many' : 'players'}>
        {isLoaded &&
          sorted.map((player) => (
            <li key={player.id}>
              <button aria-current={player.id === present.id} onClick={() => void play(player)}>
                <Portrait {...profileOf(player)} size={56} />
                <bdi>{playerName(player)}</bdi>
              </button>
            </li>
          ))}
        <li>
          <button onClick={() => setSheet('add')}>
            <span class="portrait add">
              <Icon name="plus" />
            </span>
            {text('players.add')}
          </button>
        </li>
      </ul>
      <div class="rows card player-tools">
        <RowButton icon="pencil" label={text('players.edit', { name })} onClick={() => setSheet('edit')} />
        <RowButton icon="bin" label={text('players.remove', { name })} onClick={() => setSheet('remove')} />
      </div>
      <p class="fine">{text('players.about')}</p>
      {sheet === 'add' && <ProfileSheet onDone={(added) => void play(added)} onClose={close} />}
      {sheet === 'edit' && <ProfileSheet player={present} onDone={close} onClose={close} />}
      {sheet === 'remove' && <RemovalSheet player={present} onClose={close} />}
    </>
  );
}
