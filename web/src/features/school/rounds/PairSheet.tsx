import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Pairing } from '../../../platform/wasm/events';
import { language, t } from '../../../ui/i18n';
import { Sheet } from '../../../ui/Sheet';
import { change, show } from '../changes';
import { Select } from '../fields';
import { detailsText, joined, text } from '../text';
import { nameOf, type Section } from '../views';
import { pairablePlayers, previewPairing } from './byHand';

interface Props {
  section: Section;
  initial: Pairing;
  onClose: () => void;
}

export function PairSheet({ section, initial, onClose }: Props): JSX.Element {
  const [pairing, setPairing] = useState(initial);
  const options = pairablePlayers(section)
    .map((player) => [player, joined(nameOf(section, player), detailsText(section.players[player]))] as const)
    .sort(([, one], [, other]) => one.localeCompare(other, language()));
  const boards = previewPairing(section, pairing);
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
