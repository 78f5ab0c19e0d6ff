import type { JSX } from 'preact';
import { MiniBoard } from '../../../chess/board/MiniBoard';
import type { LiveGame, LiveGames } from '../../../platform/api/generated';
import { familyOf, viewPosition } from '../../../platform/rules';
import { failureText } from '../../../ui/failure';
import { Heading } from '../../../ui/Heading';
import { t } from '../../../ui/i18n';
import { paths } from '../../../ui/route';
import { usePolled } from '../../../ui/usePolled';
import { playerText, termsText } from '../live/text';
import './pairing.css';
import { text } from './text';

function Game({ game }: { game: LiveGame }): JSX.Element {
  const { id, variant, actions, players } = game;
  return (
    <a class="row best-game" href={paths.live(id)}>
      <MiniBoard family={familyOf(variant)} pieces={viewPosition({ variant, actions }).pieces} orientation="white" />
      <span class="grow">
        <bdi>{playerText(players.black)}</bdi>
        <small>{termsText(game)}</small>
        <bdi>{playerText(players.white)}</bdi>
      </span>
    </a>
  );
}

export function BestGames(): JSX.Element {
  const answer = usePolled<LiveGames>('live/best');
  const games = answer?.ok ? answer.value.games : [];
  return (
    <>
      <Heading back={paths.together}>{text('watch')}</Heading>
      {games.length === 0 ? (
        <p class="fine">{!answer ? t('server.loading') : answer.ok ? text('watch.none') : failureText(answer)}</p>
      ) : (
        <div class="rows card">
          {games.map((game) => (
            <Game key={game.id} game={game} />
          ))}
        </div>
      )}
    </>
  );
}
