import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Owner } from '../../../data/owner';
import {
  addPlayer,
  animals,
  backgrounds,
  changeProfile,
  freePicture,
  LONGEST_NAME,
  nameOf,
  playerNamed,
  profileOf,
  tidyName,
} from '../../../data/players';
import { Alert } from '../../../ui/Alert';
import { Choice } from '../../../ui/Choice';
import { Portrait } from '../../../ui/Portrait';
import { Sheet } from '../../../ui/Sheet';
import { text } from '../text';

interface Props {
  /** With none, a player is added. */
  player?: Owner;
  onDone: (player: Owner) => void;
  onClose: () => void;
}

/** A player's name and picture. */
export function ProfileSheet({ player, onDone, onClose }: Props): JSX.Element {
  const [profile, setProfile] = useState(() =>
    player ? { ...profileOf(player), name: nameOf(player) } : { ...freePicture(), name: '' },
  );
  const [refusal, setRefusal] = useState<string>();
  const saved = useRef(player);
  const save = (event: Event): void => {
    event.preventDefault();
    const name = tidyName(profile.name);
    const namesake = playerNamed(name);
    if (!name || (namesake && namesake.id !== saved.current?.id)) {
      setRefusal(text(name ? 'players.nameTaken' : 'players.nameMissing'));
      return;
    }
    changeProfile((saved.current ??= addPlayer()), { ...profile, name });
    onDone(saved.current);
  };
  const picture = (change: Partial<typeof profile>, label: string): JSX.Element => (
    <>
      <Portrait {...profile} {...change} size={40} />
      <span class="unseen">{label}</span>
    </>
  );
  return (
    <Sheet title={text(player ? 'players.profile' : 'players.add')} onClose={onClose}>
      <form class="profile-form" onSubmit={save}>
        <input
          class="field"
          dir="auto"
          aria-label={text('account.name')}
          placeholder={text('account.name')}
          autocomplete="off"
          maxLength={LONGEST_NAME}
          value={profile.name}
          onInput={(event) => setProfile({ ...profile, name: event.currentTarget.value })}
        />
        <Alert>{refusal}</Alert>
        <Choice
          label={text('players.picture')}
          value={profile.animal}
          options={animals.map((animal) => ({ value: animal, label: picture({ animal }, text(`animal.${animal}`)) }))}
          onChange={(animal) => setProfile({ ...profile, animal })}
        />
        <Choice
          label={text('players.background')}
          value={profile.background}
          options={backgrounds.map((background) => ({
            value: background,
            label: picture({ background }, text(`background.${background}`)),
          }))}
          onChange={(background) => setProfile({ ...profile, background })}
        />
        <button class="button primary">{text('players.save')}</button>
      </form>
    </Sheet>
  );
}
