/** Changing the latest round's pairings by hand. */
import type { Pairing, Refusal } from '../../../platform/wasm/events';
import { joined, text } from '../text';
import { nameOf, sectionsOf, type Section } from '../views';

function seatedPlayers({ rounds }: Section): number[] {
  return (rounds.at(-1) ?? []).flatMap(({ pairing: { white, black } }) =>
    black === undefined ? [white] : [white, black],
  );
}

/** Those who could play in the latest round but have no place in it. */
export function unpairedPlayers(section: Section): number[] {
  const taken = new Set([...seatedPlayers(section), ...section.withdrawn]);
  return section.format.kind === 'knock-out' ? [] : [...section.players.keys()].filter((player) => !taken.has(player));
}

export function pairablePlayers(section: Section): number[] {
  return [...seatedPlayers(section), ...unpairedPlayers(section)];
}

function playersOf({ white, black }: Pairing): string {
  return [white, black].sort().join();
}

/** The boards that a pairing would bring about, each with a warning if it repeats an earlier round. */
export function previewPairing(section: Section, pairing: Pairing): string[] | Refusal {
  const { saved, index, rounds } = section;
  const after = sectionsOf({
    ...saved,
    steps: [...saved.steps, { section: index, change: { kind: 'seat', pairing } }],
  });
  if (typeof after === 'string') return after;
  const before = new Set(rounds.at(-1)?.map((board) => JSON.stringify(board.pairing)));
  const earlier = new Set(rounds.slice(0, -1).flatMap((boards) => boards.map((board) => playersOf(board.pairing))));
  return (after[index]?.rounds.at(-1) ?? [])
    .map((board) => board.pairing)
    .filter((made) => !before.has(JSON.stringify(made)))
    .map((made) => {
      const names = `${nameOf(section, made.white)} – ${made.black === undefined ? text('bye') : nameOf(section, made.black)}`;
      return joined(names, earlier.has(playersOf(made)) && text('byHand.repeat'));
    });
}
