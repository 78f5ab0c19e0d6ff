import type { Study } from './study';

export function tagOf({ tags }: Study, name: string): string | undefined {
  return tags.find(([known, value]) => known === name && value.replace(/[?.\s-]/g, '') !== '')?.[1];
}

/** Its players, or else its event, which is also the name that the player can give it. */
export function nameOf(study: Study): string | undefined {
  const players = ['White', 'Black'].map((name) => tagOf(study, name));
  if (players.some(Boolean)) return players.map((name) => name ?? '?').join(' – ');
  return tagOf(study, 'Event');
}
