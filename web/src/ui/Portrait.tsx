import type { JSX } from 'preact';
import { owners, type Owner } from '../data/owner';
import { nameOf, type Profile } from '../data/players';
import { t } from './i18n';
import './portrait.css';

const images = import.meta.glob<string>('./portraits/*.svg', { query: '?no-inline', import: 'default', eager: true });

/** A player's picture. It is decoration: the name stands beside it. */
export function Portrait({ animal, background, size }: Omit<Profile, 'name'> & { size: number }): JSX.Element {
  return (
    <img class={`portrait ${background}`} src={images[`./portraits/${animal}.svg`]} alt="" width={size} height={size} />
  );
}

export function playerName(player: Owner): string {
  return nameOf(player) || t('player.unnamed', { number: owners.value.findIndex(({ id }) => id === player.id) + 1 });
}
