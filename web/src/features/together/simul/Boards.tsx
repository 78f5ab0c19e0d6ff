import type { JSX } from 'preact';
import { MiniBoard } from '../../../chess/board/MiniBoard';
import { opposite } from '../../../platform/rules';
import type { Color } from '../../../platform/rules/types';
import { t } from '../../../ui/i18n';
import { paths, replaceScreen } from '../../../ui/route';
import type { LiveController } from '../live/controller';
import { text as liveText } from '../live/text';
import { person } from '../live/wording';
import { boardNumber, waits, type Exhibition } from './exhibition';
import { text } from './text';

interface Props {
  game: LiveController;
  host: Color;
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
      <MiniBoard
        family={game.state.family}
        pieces={game.state.position.value.pieces}
        orientation={host}
        lastMove={game.state.turns.value.at(-1)?.move}
      />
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
          key={game.remote.id}
          game={game}
          host={exhibition.hostSide}
          href={paths.simul(exhibition.id, boardNumber(game))}
          isCurrent={boardNumber(game) === current}
        />
      ))}
    </nav>
  );
}
