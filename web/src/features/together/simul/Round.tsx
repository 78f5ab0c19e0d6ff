import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { focusBoard } from '../../../chess/board/focus';
import { action } from '../../../chess/frame/ActionRow';
import { paths, replaceScreen } from '../../../ui/route';
import type { LiveController } from '../live/controller';
import { LiveGameView } from '../live/LiveGameView';
import { text as liveText } from '../live/text';
import { Boards } from './Boards';
import { boardNumber, type Exhibition } from './exhibition';
import { Score, scoreText } from './Score';
import { text } from './text';

interface Props {
  exhibition: Exhibition;
  game: LiveController;
}

function openBoard({ id }: Exhibition, board: number): void {
  replaceScreen(paths.simul(id, board));
}

function OneBoard({ exhibition, game, isUpright }: Props & { isUpright: boolean }): JSX.Element {
  useLayoutEffect(() => exhibition.goRoundFrom(game, (board) => openBoard(exhibition, board)), [exhibition, game]);
  const next = exhibition.nextAfter(boardNumber(game));
  // Whoever plays by keyboard goes straight on.
  useEffect(focusBoard, []);
  useLayoutEffect(() => () => game.state.lookAt(Infinity), [game]);
  const subtitle = [
    liveText('board', { board: boardNumber(game) }),
    text('waiting', { waiting: exhibition.waiting.value.length }),
    scoreText(exhibition),
  ];
  return (
    <LiveGameView
      game={game}
      back={paths.simul(exhibition.id)}
      subtitle={subtitle.join(' · ')}
      isUpright={isUpright}
      action={action('next', text('next'), next !== undefined, () => next && openBoard(exhibition, next))}
    />
  );
}

const wide = matchMedia('(min-width: 900px) and (min-height: 600px)');

function useIsWide(): boolean {
  const [isWide, setWide] = useState(wide.matches);
  useEffect(() => {
    const stop = new AbortController();
    wide.addEventListener('change', () => setWide(wide.matches), { signal: stop.signal });
    return () => stop.abort();
  }, []);
  return isWide;
}

/** One board to play on, and where there is room, all the others beside it. */
export function Round({ exhibition, game }: Props): JSX.Element {
  const isWide = useIsWide();
  return (
    <div class={isWide ? 'round' : ''}>
      <OneBoard key={game.remote.id} exhibition={exhibition} game={game} isUpright={isWide} />
      {isWide && (
        <aside>
          <Score exhibition={exhibition} />
          <Boards exhibition={exhibition} current={boardNumber(game)} />
        </aside>
      )}
    </div>
  );
}
