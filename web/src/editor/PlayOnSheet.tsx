import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../i18n';
import { reasonSentence } from '../i18n/words';
import { familyOf, viewPosition } from '../rules';
import type { Variant } from '../rules/types';
import { choices, type Choices } from '../start/choices';
import { Practice } from '../start/ComputerOptions';
import { FriendOptions } from '../start/FriendOptions';
import { startGame } from '../start/newGame';
import { OpponentChoice } from '../start/OpponentChoice';
import { SideChoice } from '../start/SideChoice';
import { rankedGameIn, RankedWarning } from '../studies/running';
import { Sheet } from '../ui/Sheet';
import { text } from './text';

interface Props {
  variant: Variant;
  /** A possible position. */
  fen: string;
  onClose: () => void;
}

/** Begins an unranked game from a position. */
export function PlayOnSheet({ variant, fen, onClose }: Props): JSX.Element {
  const { turn, outcome } = viewPosition({ variant, fen, actions: [] });
  const [side, setSide] = useState<Choices['side']>(turn);
  const family = familyOf(variant);
  const rankedGame = rankedGameIn({ variant, fen, actions: [] });
  if (outcome ?? rankedGame) {
    return (
      <Sheet title={text('playOn.title')} onClose={onClose}>
        {outcome && <p>{text('over', { reason: reasonSentence(outcome) })}</p>}
        {rankedGame && <RankedWarning game={rankedGame} />}
      </Sheet>
    );
  }
  return (
    <Sheet title={text('playOn.title')} onClose={onClose}>
      <OpponentChoice />
      {choices.value.opponent === 'computer' ? (
        <>
          <Practice />
          <SideChoice family={family} value={side} onChange={setSide} />
        </>
      ) : (
        <FriendOptions />
      )}
      <p class="fine">{text('playOn.unranked')}</p>
      <button
        class="button primary"
        onClick={() => startGame({ ...choices.value, family, [family]: variant, side }, fen)}
      >
        {t('start.play')}
      </button>
    </Sheet>
  );
}
