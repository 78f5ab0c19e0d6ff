import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { reasonSentence } from '../../../chess/notation/words';
import { ComputerClock, Practice } from '../../../chess/options/ComputerOptions';
import { FriendOptions } from '../../../chess/options/FriendOptions';
import { startGame } from '../../../chess/options/newGame';
import { OpponentChoice } from '../../../chess/options/OpponentChoice';
import { SideChoice } from '../../../chess/options/SideChoice';
import { choices, type Choices } from '../../../data/choices';
import { familyOf, viewPosition } from '../../../platform/rules';
import type { Variant } from '../../../platform/rules/types';
import { t } from '../../../ui/i18n';
import { Sheet } from '../../../ui/Sheet';
import { rankedGameIn, RankedWarning } from '../rankedGame';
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
          <ComputerClock />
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
