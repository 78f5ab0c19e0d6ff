import type { JSX } from 'preact';
import { squaresSeenBy } from '../../../chess/board/squares';
import { chosenSet, pieceImage } from '../../../chess/pieces/sets';
import { opposite, shapeOf } from '../../../platform/rules';
import type { Color, Square } from '../../../platform/rules/types';
import { t } from '../../../ui/i18n';
import { paths, replaceScreen } from '../../../ui/route';
import type { LiveController } from '../live/controller';
import { text as liveText } from '../live/text';
import { person } from '../live/wording';
import { boardNumber, waits, type Exhibition } from './exhibition';
import { text } from './text';

const LINES = [1, 2, 3, 4, 5, 6, 7].map((at) => `M${at} 0v8M0 ${at}h8`).join('');

interface Props {
  game: LiveController;
  host: Color;
}

/** A plain picture, since thirty real boards would be too much for a phone. */
function MiniBoard({ game, host }: Props): JSX.Element {
  const [{ pieces }, last] = [game.state.position.value, game.state.turns.value.at(-1)?.move];
  const [squares, set] = [squaresSeenBy(host).flat(), chosenSet(game.state.family)];
  const place = (square: Square): Record<'x' | 'y' | 'width' | 'height', number> => {
    const index = squares.indexOf(square);
    return { x: index % 8, y: Math.floor(index / 8), width: 1, height: 1 };
  };
  return (
    <svg class="board" viewBox="0 0 8 8" aria-hidden="true">
      {last && [last.piece.square, last.to].map((square) => <rect key={square} {...place(square)} />)}
      <path d={LINES} />
      {pieces.map((piece) => (
        <image key={piece.square} href={pieceImage(set, piece.color, shapeOf(piece))} {...place(piece.square)} />
      ))}
    </svg>
  );
}

function stateOf({ game, host }: Props): string {
  const { status, outcome, players, offer } = game.live.value;
  if (status === 'open') return '';
  if (outcome) return outcome.winner ? text(outcome.winner === host ? 'hostWon' : 'pupilWon') : t('result.draw');
  if (waits(game)) return text(offer && offer.by !== host ? 'asks' : 'waits');
  return players[opposite(host)]?.here ? t('status.thinking') : liveText('away');
}

interface TileProps extends Props {
  href: string;
  isCurrent: boolean;
}

function Tile({ game, host, href, isCurrent }: TileProps): JSX.Element {
  const look = waits(game) ? 'waits' : game.live.value.status;
  return (
    <a class={`tile tile-${look}`} href={href} aria-current={isCurrent ? 'true' : undefined}>
      <span class="tile-name">
        <strong>{boardNumber(game)}</strong> <bdi>{person(game, opposite(host)).name}</bdi>
      </span>
      <MiniBoard game={game} host={host} />
      <small>{stateOf({ game, host })}</small>
    </a>
  );
}

export function Boards({ exhibition, current }: { exhibition: Exhibition; current?: number }): JSX.Element {
  const boards = exhibition.boards.value;
  const columns = Math.ceil(Math.sqrt(boards.length * 1.6));
  const layout = {
    '--columns': Math.min(columns, boards.length),
    '--rows': Math.ceil(boards.length / columns),
    '--columns-narrow': boards.length > 6 ? 3 : 2,
  };
  // Moving between boards leaves no trail for the Back button.
  const onClick = (event: MouseEvent): void => {
    const link = current && (event.target as Element).closest('a');
    if (!link) return;
    event.preventDefault();
    replaceScreen(link.hash);
  };
  return (
    <nav class="tiles" aria-label={text('boards')} style={layout} onClick={onClick}>
      {boards.map((game) => (
        <Tile
          key={game.feed.id}
          game={game}
          host={exhibition.hostSide}
          href={paths.simul(exhibition.id, boardNumber(game))}
          isCurrent={boardNumber(game) === current}
        />
      ))}
    </nav>
  );
}
