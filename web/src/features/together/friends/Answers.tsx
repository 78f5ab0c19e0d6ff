import type { JSX } from 'preact';
import { closeChallenge, forgetChallenge } from '../../../data/live/challenges';
import { takeSeat } from '../../../data/live/seating';
import { Alert } from '../../../ui/Alert';
import { paths } from '../../../ui/route';
import { useChange } from '../../../ui/useChange';
import { text } from '../live/text';

/** The two answers to the challenge with this id. */
export function Answers({ id }: { id: string }): JSX.Element {
  const { send, failure } = useChange();
  const accept = async (): Promise<void> => {
    if (!(await send(takeSeat(`games/${id}/seats`)))) return;
    forgetChallenge(id);
    location.assign(paths.live(id));
  };
  return (
    <div>
      <Alert>{failure}</Alert>
      <div class="buttons">
        <button class="button" onClick={() => void send(closeChallenge(id))}>
          {text('decline')}
        </button>
        <button class="button primary" onClick={() => void accept()}>
          {text('accept')}
        </button>
      </div>
    </div>
  );
}
