import type { JSX } from 'preact';
import { refocusBoard } from '../../../chess/board/focus';
import type { Reply } from '../../../ui/Question';
import type { LiveController } from './controller';
import { promptOf } from './prompt';

export function Banner({ game }: { game: LiveController }): JSX.Element {
  const prompt = promptOf(game);
  const button = (look: string, reply?: Reply): JSX.Element | undefined =>
    reply && (
      <button class={look} onClick={reply[1]} onClickCapture={refocusBoard}>
        {reply[0]}
      </button>
    );
  return (
    <div class={prompt ? `banner ${prompt.yes ? 'asking' : ''}` : 'unseen'}>
      <span class="grow" role="status">
        {prompt?.says}
      </span>
      {prompt?.countdown && <strong role="timer">{prompt.countdown}</strong>}
      {button('button', prompt?.no)}
      {button('button primary', prompt?.yes)}
    </div>
  );
}
