import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Board } from '../../../chess/board/Board';
import { CountBar } from '../../../chess/board/CountBar';
import { MoveList } from '../../../chess/notation/MoveList';
import { moveSentence, variantName } from '../../../chess/notation/words';
import type { Replay } from '../../../platform/api/generated';
import { familyOf, viewGame, viewPosition } from '../../../platform/rules';
import { failureText } from '../../../ui/failure';
import { Heading } from '../../../ui/Heading';
import { t } from '../../../ui/i18n';
import { paths } from '../../../ui/route';
import { useAnswer } from '../../../ui/useAnswer';
import { useKeptState } from '../../../ui/useKept';
import { useKeys } from '../../../ui/useKeys';

function Moves({ replay }: { replay: Replay }): JSX.Element {
  const [ply, setPly] = useKeptState('ply', 0);
  const { turns } = useMemo(() => viewGame(replay), [replay]);
  const [position, lastMove, family] = [viewPosition(replay, ply), turns[ply - 1]?.move, familyOf(replay.variant)];
  useKeys({
    ArrowLeft: () => setPly(Math.max(0, ply - 1)),
    ArrowRight: () => setPly(Math.min(turns.length, ply + 1)),
    Home: () => setPly(0),
    End: () => setPly(turns.length),
  });
  return (
    <>
      <small>
        {t('score.bestResult', { level: t(`level.${replay.level}`), moves: replay.moves })} ·{' '}
        {variantName(replay.variant)}
      </small>
      <Board family={family} position={position} orientation={replay.color} lastMove={lastMove} />
      <MoveList family={family} turns={turns} ply={ply} onStep={setPly} />
      {position.count && <CountBar count={position.count} />}
      <p class="unseen" role="log">
        {lastMove && moveSentence(lastMove, family)}
      </p>
    </>
  );
}

/** A player's best game. */
export function ReplayScreen({ seed }: { seed: string }): JSX.Element {
  const answer = useAnswer<Replay>(`wins/${encodeURIComponent(seed)}`);
  return (
    <>
      <Heading back={paths.leaderboard}>{answer?.ok ? answer.value.name : t('score.best')}</Heading>
      {answer?.ok ? (
        <Moves key={seed} replay={answer.value} />
      ) : (
        <p class="fine">{answer ? failureText(answer) : t('server.loading')}</p>
      )}
    </>
  );
}
