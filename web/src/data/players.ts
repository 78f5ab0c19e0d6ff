/** A player is a name and a picture. Both are among the player's preferences, so they follow to other devices. */
import * as v from 'valibot';
import { randomId } from '../platform/random';
import { oneOf } from '../platform/storage/local';
import { accountOf } from './account';
import { roleOf } from './classes/role';
import { gamesOf } from './games/store';
import { owner, owners, setOwner, setOwners, type Owner } from './owner';
import { changePreference, preferencesOf } from './preferences';
import { progressOf } from './progress';

export const animals = [
  'elephant',
  'tiger',
  'monkey',
  'panda',
  'frog',
  'owl',
  'fish',
  'turtle',
  'cat',
  'rabbit',
  'pig',
  'chick',
] as const;
export const backgrounds = ['sky', 'leaf', 'sun', 'lotus'] as const;
export const LONGEST_NAME = 40;

const Profile = v.object({
  /** Empty until the player gives one. */
  name: v.fallback(v.string(), ''),
  animal: oneOf(animals, 'elephant'),
  background: oneOf(backgrounds, 'sky'),
});

export type Profile = v.InferOutput<typeof Profile>;

export function profileOf(whose = owner.value): Profile {
  return v.parse(Profile, preferencesOf(whose).items.value.get('player') ?? {});
}

/** A pupil's name in their class, or the player's own, or else the account's. It is for this device's screens only. */
export function nameOf(whose = owner.value): string {
  return roleOf(whose)[0].value.name || profileOf(whose).name || accountOf(whose).value.name;
}

export function tidyName(typed: string): string {
  return typed
    .normalize()
    .replace(/[\s\u200b]+/g, ' ')
    .trim();
}

export function playerNamed(name: string): Owner | undefined {
  return owners.peek().find((one) => nameOf(one).toLowerCase() === name.toLowerCase());
}

export function changeProfile(whose: Owner, change: Partial<Profile>): void {
  changePreference(whose, 'player', change);
}

/** A picture that the fewest players here have, and among those an animal that the fewest have. */
export function freePicture(): Omit<Profile, 'name'> {
  const taken = owners.peek().map((one) => profileOf(one));
  const uses = ({ animal, background }: Omit<Profile, 'name'>): number =>
    taken.reduce((sum, one) => sum + (one.animal === animal ? (one.background === background ? 100 : 1) : 0), 0);
  const pictures = backgrounds.flatMap((_, shift) =>
    animals.map((animal, at) => ({ animal, background: backgrounds[(at + shift) % backgrounds.length] ?? 'sky' })),
  );
  return pictures.reduce((best, picture) => (uses(picture) < uses(best) ? picture : best));
}

/** A new player begins in the present one's language, and with nothing else of theirs. */
export function addPlayer(): Owner {
  const [added, language] = [
    { id: randomId(), editor: randomId() },
    preferencesOf().items.peek().get('settings')?.language,
  ];
  setOwners([...owners.peek(), added]);
  if (language) preferencesOf(added).save('settings', { language, version: 1 });
  return added;
}

/** Reads what every screen needs of a player's things, and then shows them. */
export async function switchTo(next: Owner): Promise<void> {
  await Promise.all([preferencesOf(next).load(), gamesOf(next).load(), progressOf(next).load()]);
  setOwner(next);
}
