import type { JSX } from 'preact';
import type { Outcome, Pairing } from '../../../platform/wasm/events';
import { Alert } from '../../../ui/Alert';
import { RowButton } from '../../../ui/RowButton';
import { Sheet } from '../../../ui/Sheet';
import { text } from '../text';
import { useAttempt } from '../useAttempt';
import { nameOf, type PlacedGame, type Section } from '../views';

interface Props {
  section: Section;
  game: PlacedGame;
  onRepair: (pairing: Pairing) => void;
  onClose: () => void;
}

/** What is seldom needed of a game: forfeits, and changes to its pairing. */
export function GameSheet({ section, game: placed, onRepair, onClose }: Props): JSX.Element {
  const { round, board, game, number, white, black } = placed;
  const [refusal, attempt] = useAttempt(section, onClose);
  const score = (outcome?: Outcome) => (): void => attempt({ kind: 'score', round, board, game, outcome });
  const absent = (player: number): string => text('absent', { name: nameOf(section, player) });
  const repair = (): void => {
    onClose();
    onRepair({ white, black });
  };
  return (
    <Sheet title={text('board', { number })} onClose={onClose}>
      <div class="rows card">
        <RowButton icon="flag" label={absent(white)} onClick={score('black-by-forfeit')} />
        <RowButton icon="flag" label={absent(black)} onClick={score('white-by-forfeit')} />
        <RowButton icon="flag" label={text('outcome.both-absent')} onClick={score('both-absent')} />
        {placed.outcome && <RowButton icon="close" label={text('clear')} onClick={score()} />}
      </div>
      {round === section.rounds.length - 1 && game === 0 && (
        <div class="rows card">
          <RowButton
            icon="flip"
            label={text('swap')}
            onClick={() => attempt({ kind: 'seat', pairing: { white: black, black: white } })}
          />
          <RowButton icon="pencil" label={text('byHand')} onClick={repair} />
        </div>
      )}
      <Alert>{refusal}</Alert>
    </Sheet>
  );
}
