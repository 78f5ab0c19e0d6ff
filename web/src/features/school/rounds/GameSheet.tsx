import type { JSX } from 'preact';
import type { Outcome, Pairing } from '../../../platform/wasm/events';
import { Alert } from '../../../ui/Alert';
import { RowButton } from '../../../ui/RowButton';
import { Sheet } from '../../../ui/Sheet';
import { change } from '../changes';
import { liveBoardOf, realResult } from '../live/boards';
import { text } from '../text';
import { useAttempt } from '../useAttempt';
import { nameOf, type PlacedGame, type Section } from '../views';
import { enterResult, setRealResultAside } from './entries';

interface Props {
  section: Section;
  game: PlacedGame;
  onRepair: (pairing: Pairing) => void;
  onClose: () => void;
}

/** What is seldom needed of a game: forfeits, and changes to its pairing. */
export function GameSheet({ section, game, onRepair, onClose }: Props): JSX.Element {
  const { round, number, white, black, outcome } = game;
  const [refusal, settle] = useAttempt(onClose);
  const real = realResult(section.saved, liveBoardOf(section, game));
  const score = (entry?: Outcome) => (): void => settle(enterResult(section, game, entry));
  const absent = (player: number): string => text('absent', { name: nameOf(section, player) });
  const swap = (): void => settle(change(section, { kind: 'seat', pairing: { white: black, black: white } }));
  const repair = (): void => {
    onClose();
    onRepair({ white, black });
  };
  return (
    <Sheet title={text('board', { number })} onClose={onClose}>
      <div class="spaced-rows">
        <RowButton icon="flag" label={absent(white)} onClick={score('black-by-forfeit')} />
        <RowButton icon="flag" label={absent(black)} onClick={score('white-by-forfeit')} />
        <RowButton icon="flag" label={text('outcome.both-absent')} onClick={score('both-absent')} />
        {outcome && outcome !== real && <RowButton icon="close" label={text('clear')} onClick={score()} />}
        {real && (
          <RowButton
            icon="again"
            label={text('real.setAside')}
            onClick={() => settle(setRealResultAside(section, game))}
          />
        )}
        {round === section.rounds.length - 1 && game.game === 0 && (
          <>
            <RowButton icon="flip" label={text('swap')} onClick={swap} />
            <RowButton icon="pencil" label={text('byHand')} onClick={repair} />
          </>
        )}
      </div>
      <Alert>{refusal}</Alert>
    </Sheet>
  );
}
