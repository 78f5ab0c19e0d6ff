import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { focusBoard } from '../../../chess/board/focus';
import { action } from '../../../chess/frame/ActionRow';
import { paths, replaceScreen } from '../../../ui/route';
import type { LiveController } from '../live/controller';
import { LiveGameView } from '../live/LiveGameView';
import { text as liveText } from '../live/text';
import { Boards } from './Boards';
import { boardNumber, waits, type Exhibition } from './exhibition';
import { Score, scoreText } from './Score';
import { text } from './text';

/** Long enough to see one's own move land, or how the game ended. */
const [MOVE_PAUSE, ENDING_PAUSE] = [450, 2000];

/**
 * Takes the host on once this board no longer waits. A board that was picked only to look at keeps the host, unless
 * none was waiting then.
 */
function useGoingRound(exhibition: Exhibition, game: LiveController): (() => void) | undefined {
  const [next, isWaiting] = [exhibition.nextAfter(boardNumber(game)), waits(game)];
  const address = next === undefined ? undefined : paths.simul(exhibition.id, next);
  const isOnRound = useRef(next === undefined && game.live.value.status === 'playing');
  const isBusy = game.sheet.value !== undefined || game.state.lookingAt.value !== undefined;
  const [isHost, hasEnded] = [game.isHost.value, game.state.position.value.outcome !== undefined];
  useLayoutEffect(() => {
    if (isWaiting) isOnRound.current = true;
    if (!isHost || !isOnRound.current || isWaiting || isBusy || !address) return undefined;
    const timer = setTimeout(() => replaceScreen(address), hasEnded ? ENDING_PAUSE : MOVE_PAUSE);
    return () => clearTimeout(timer);
  }, [isHost, isWaiting, isBusy, hasEnded, address]);
  return address ? () => replaceScreen(address) : undefined;
}

interface Props {
  exhibition: Exhibition;
  game: LiveController;
}

function OneBoard({ exhibition, game, isUpright }: Props & { isUpright: boolean }): JSX.Element {
  const goOn = useGoingRound(exhibition, game);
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
      action={action('next', text('next'), goOn !== undefined, () => goOn?.())}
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
      <OneBoard key={game.feed.id} exhibition={exhibition} game={game} isUpright={isWide} />
      {isWide && (
        <aside>
          <Score exhibition={exhibition} />
          <Boards exhibition={exhibition} current={boardNumber(game)} />
        </aside>
      )}
    </div>
  );
}
