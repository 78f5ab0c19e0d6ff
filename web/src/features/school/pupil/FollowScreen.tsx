import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { PlayableBoard } from '../../../chess/board/PlayableBoard';
import { moveInWords } from '../../../chess/notation/MoveText';
import { accountOf } from '../../../data/account';
import { role } from '../../../data/classes/role';
import { Alert } from '../../../ui/Alert';
import { BoardPage } from '../../../ui/BoardPage';
import { Feedback } from '../../../ui/Feedback';
import { BackLink } from '../../../ui/Heading';
import { t } from '../../../ui/i18n';
import { paths } from '../../../ui/route';
import { Follower } from '../teaching/follower';
import { refusalText, text } from './text';

export function FollowScreen(): JSX.Element {
  const [classId, account] = [role.value.class, accountOf().value.id];
  const follower = useMemo(() => new Follower(classId, account), [classId, account]);
  useEffect(() => follower.start(), [follower]);
  const [shown, question, answer] = [follower.shown.value, follower.question.value, follower.answer.value];
  const trouble = <Alert>{follower.failure.value && refusalText(follower.failure.value, text('keep.left'))}</Alert>;
  if (!shown) {
    return (
      <main class="page notice-page">
        <h1>{text('board')}</h1>
        <p role="status">{text('board.none')}</p>
        {trouble}
        <BackLink to={paths.start}>{t('common.back')}</BackLink>
      </main>
    );
  }
  const { rings, ...scene } = shown;
  const board = (
    <PlayableBoard
      {...scene}
      marks={new Map(rings.map((square) => [square, 'ringed']))}
      drawn={answer ? [answer.uci] : scene.drawn}
      mover={question ? scene.position.turn : undefined}
      onTry={(from, to) => void follower.tryMove(from + to)}
    />
  );
  const asked = question ? text('board.asked', { color: t(`color.${scene.position.turn}`) }) : text('board.watch');
  return (
    <BoardPage title={text('board')} back={paths.start} board={board}>
      <Feedback tone="task">{answer ? text('board.answered', { move: moveInWords(answer) }) : asked}</Feedback>
      {trouble}
    </BoardPage>
  );
}
