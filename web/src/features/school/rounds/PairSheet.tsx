import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Pairing, Refusal } from '../../../platform/wasm/events';
import { language, t } from '../../../ui/i18n';
import { Sheet } from '../../../ui/Sheet';
import { change, show } from '../changes';
import { Select } from '../fields';
import { detailsText, joined, text } from '../text';
import { nameOf, sectionsOf, type Section } from '../views';

function playersOf({ white, black }: Pairing): string {
  return [white, black].sort().join();
}

/** The boards that a pairing would bring about, each with a warning if it repeats an earlier round. */
function consequences(section: Section, pairing: Pairing): string[] | Refusal {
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

interface Props {
  section: Section;
  initial: Pairing;
  onClose: () => void;
}

export function PairSheet({ section, initial, onClose }: Props): JSX.Element {
  const [pairing, setPairing] = useState(initial);
  const seated = new Set(section.rounds.at(-1)?.flatMap(({ pairing }) => [pairing.white, pairing.black]));
  const mayJoin = (player: number): boolean =>
    section.format.kind !== 'knock-out' && !section.withdrawn.includes(player);
  const options = section.players
    .map((details, player) => [player, joined(details.name, detailsText(details))] as const)
    .filter(([player]) => seated.has(player) || mayJoin(player))
    .sort(([, one], [, other]) => one.localeCompare(other, language()));
  const boards = consequences(section, pairing);
  const lines = typeof boards === 'string' ? [text(`refused.${boards}`)] : boards;
  const confirm = (): void => {
    show(change(section, { kind: 'seat', pairing }));
    onClose();
  };
  return (
    <Sheet title={text('byHand')} onClose={onClose}>
      <Select
        label={t('color.white')}
        value={pairing.white}
        options={options}
        onChange={(white) => setPairing({ ...pairing, white })}
      />
      <Select<number | undefined>
        label={t('color.black')}
        value={pairing.black}
        options={[[undefined, text('byHand.nobody')], ...options]}
        onChange={(black) => setPairing({ ...pairing, black })}
      />
      <small>{text('byHand.about')}</small>
      <div class={lines.length > 0 ? 'warning' : 'unseen'} role="status">
        {lines.map((line, at) => (
          <p key={at}>{line}</p>
        ))}
      </div>

      <button class="button primary" disabled={typeof boards === 'string' || boards.length === 0} onClick={confirm}>
        {text('byHand.confirm')}
      </button>
    </Sheet>
  );
}
