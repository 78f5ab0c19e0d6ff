import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { CountBar } from '../../../chess/board/CountBar';
import { PlayableBoard } from '../../../chess/board/PlayableBoard';
import { playMoveSound } from '../../../chess/board/sound';
import { tryingMoves } from '../../../chess/board/trying';
import { EngineFailure } from '../../../chess/engine/EngineFailure';
import { useWorker } from '../../../chess/engine/useWorker';
import { MoveSentence, moveText } from '../../../chess/notation/MoveText';
import { sian } from '../../../platform/engine/client';
import type { MistakeView } from '../../../platform/engine/protocol';
import { familyOf, viewPosition } from '../../../platform/rules';
import type { Color, GameRecord, MoveView } from '../../../platform/rules/types';
import { Feedback } from '../../../ui/Feedback';
import { BackLink } from '../../../ui/Heading';
import { t } from '../../../ui/i18n';
import { Stage } from '../../../ui/Stage';
import { causeSentence, text } from './text';

/** How long a move that is no better stays on the board. */
const WRONG_PAUSE = 900;

interface Props {
  /** The game up to the mistake. */
  record: GameRecord;
  mistake: MistakeView;
  played: MoveView;
  orientation: Color;
  back: string;
  onNext?: () => void;
}

/** Another try at the position of a mistake. Any move that is no mistake is accepted. */
export function Retry({ record, mistake, played, orientation, back, onNext }: Props): JSX.Element {
  const [tried, setTried] = useState<MoveView>();
  const [complaint, setComplaint] = useState<string>();
  const [isShown, setShown] = useState(false);
  const { answer, retry } = useWorker(tried?.uci, async () => {
    if (!tried || tried.uci === mistake.better[0]) return null;
    return tried.uci === played.uci ? mistake : sian.ask('judge', record, tried.uci);
  });
  useEffect(() => {
    if (!answer) return undefined;
    setComplaint(`${causeSentence(answer)} ${text('retry.wrong')}`);
    const timer = setTimeout(() => setTried(undefined), WRONG_PAUSE);
    return () => clearTimeout(timer);
  }, [answer]);

  const attempt = (move: MoveView): void => {
    playMoveSound(move);
    setComplaint(undefined);
    setTried(move);
  };
  const family = familyOf(record.variant);
  const position = viewPosition(tried ? { ...record, actions: [...record.actions, tried.uci] } : record);
  const better = tried ? undefined : position.moves.find(({ uci }) => uci === mistake.better[0]);
  const isRight = answer === null;
  const task = (move: string): string => text('retry.task', { move, color: t(`color.${played.piece.color}`) });
  return (
    <Stage
      title={t('common.retry')}
      back={back}
      board={
        <PlayableBoard
          family={family}
          position={position}
          orientation={orientation}
          mover={tried ? undefined : position.turn}
          lastMove={tried}
          arrows={isShown && better ? [better.uci] : []}
          onTry={tryingMoves(record, attempt, setComplaint)}
        />
      }
      actions={
        <>
          <BackLink to={back}>{text('retry.done')}</BackLink>
          {!isRight && (
            <button class="button" onClick={() => setShown(true)}>
              {text('retry.show')}
            </button>
          )}
          {isRight && onNext && (
            <button class="button primary" onClick={onNext}>
              {text('next')}
            </button>
          )}
        </>
      }
    >
      <Feedback tone={isRight ? 'right' : complaint ? 'wrong' : 'task'}>
        {isRight ? text('retry.right') : (complaint ?? <MoveSentence say={task} move={played} family={family} />)}
        {isShown && better && <small>{t('game.hintIs', { move: moveText(better) })}</small>}
      </Feedback>
      {position.count && <CountBar count={position.count} />}
      {retry && <EngineFailure retry={retry} />}
    </Stage>
  );
}
