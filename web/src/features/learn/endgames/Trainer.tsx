import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { Board } from '../../../chess/board/Board';
import { CountBar } from '../../../chess/board/CountBar';
import { PlayableBoard } from '../../../chess/board/PlayableBoard';
import { playMoveSound, playSound } from '../../../chess/board/sound';
import { tryingMoves } from '../../../chess/board/trying';
import { TableProgress, useProbe } from '../../../chess/coach/Coach';
import { EngineFailure } from '../../../chess/engine/EngineFailure';
import { useWorker } from '../../../chess/engine/useWorker';
import { MoveSentence } from '../../../chess/notation/MoveText';
import { moveSentence, reasonSentence } from '../../../chess/notation/words';
import { sian } from '../../../platform/engine/client';
import type { Probe, Prospect } from '../../../platform/engine/protocol';
import { randomInteger } from '../../../platform/random';
import { viewGame, viewPosition } from '../../../platform/rules';
import type { Color, GameRecord, MoveView } from '../../../platform/rules/types';
import { Choice } from '../../../ui/Choice';
import { Feedback } from '../../../ui/Feedback';
import { t } from '../../../ui/i18n';
import { Icon } from '../../../ui/Icon';
import { paths } from '../../../ui/route';
import { Stage } from '../../../ui/Stage';
import { drillOf, endings, example, hasPassed, mateLength, pass, STAGES, stages, type Drill } from './drills';
import { EndgameList } from './EndgameList';
import './endgames.css';
import { text } from './text';

const REPLY_PAUSE = 450;

export function Trainer({ id }: { id: string }): JSX.Element {
  const ending = endings.find((ending) => ending.id === id);
  return ending ? (
    <Stages key={id} drill={drillOf(ending)} />
  ) : (
    <main class="page">
      <EndgameList />
    </main>
  );
}

function sideOf({ mode }: Drill): Color {
  return mode === 'mate' ? 'white' : 'black';
}

function frameOf(drill: Drill): { title: string; subtitle: string; back: string } {
  const subtitle = `${text(`mode.${drill.mode}`)} · ${text(`count.${drill.count}`)}`;
  return { title: text(`ending.${drill.ending.id}`), subtitle, back: paths.endgames };
}

function Stages({ drill }: { drill: Drill }): JSX.Element {
  const begin = (stage: number): { stage: number; seed: number } => ({ stage, seed: randomInteger() });
  const [{ stage, seed }, setRound] = useState(() => begin(stages.find((stage) => !hasPassed(drill, stage)) ?? STAGES));
  const { answer: fen, retry } = useWorker(String(seed), () =>
    sian.ask('drill', example(drill), sideOf(drill), mateLength(drill, stage), seed),
  );
  if (fen) return <Round key={seed} drill={drill} stage={stage} fen={fen} onNew={(next) => setRound(begin(next))} />;
  const empty = { ...viewPosition(example(drill)), pieces: [] };
  return (
    <Stage {...frameOf(drill)} board={<Board family={drill.count} position={empty} orientation={sideOf(drill)} />}>
      {retry ? <EngineFailure retry={retry} /> : <TableProgress />}
    </Stage>
  );
}

/** What the player is told about a move that they tried or asked for. The position stays as it was. */
type Remark = { refusal: string } | { better: MoveView; slip?: { prospect?: Prospect } };

function RemarkText({ remark, drill }: { remark: Remark; drill: Drill }): JSX.Element {
  if ('refusal' in remark) return <>{remark.refusal}</>;
  const { better, slip } = remark;
  const { moves = 0, movesLeft = 0 } = slip?.prospect ?? {};
  const key = drill.mode === 'survive' ? 'slip.caught' : slip?.prospect ? 'slip.late' : 'slip.draw';
  const say = (move: string): string =>
    slip ? text(key, { move, moves, left: movesLeft }) : t('game.hintIs', { move });
  return <MoveSentence say={say} move={better} family={drill.count} />;
}

function task({ mode }: Drill, probe: Probe | null | undefined): string {
  const { moves, spareMoves: spare = 0 } = probe?.prospect ?? {};
  return mode === 'mate' && moves ? text('task.mate', { moves, spare }) : text(`mode.${mode}.about`);
}

interface RoundProps {
  drill: Drill;
  stage: number;
  fen: string;
  onNew: (stage: number) => void;
}

function Round({ drill, stage, fen, onNew }: RoundProps): JSX.Element {
  const [record, setRecord] = useState<GameRecord>({ variant: drill.count, fen, actions: [] });
  const [remark, setRemark] = useState<Remark>();
  const [wasHelped, setHelped] = useState(false);
  const [position, lastMove] = useMemo(() => [viewPosition(record), viewGame(record).turns.at(-1)?.move], [record]);
  const { answer: probe, retry } = useProbe(drill.count, position);
  const [side, { outcome }] = [sideOf(drill), position];
  const best = position.moves.find(({ uci }) => uci === probe?.moves[0]?.uci);
  const hasSucceeded = outcome !== undefined && (outcome.winner === 'white') === (drill.mode === 'mate');

  const play = (move: MoveView): void => {
    setRemark(undefined);
    setRecord((record) => ({ ...record, actions: [...record.actions, move.uci] }));
    playMoveSound(move);
  };
  const reply = position.turn === side ? undefined : best;
  useEffect(() => {
    const timer = reply && setTimeout(() => play(reply), REPLY_PAUSE);
    return () => clearTimeout(timer);
  }, [reply]);
  useEffect(() => {
    if (outcome) playSound(hasSucceeded ? 'win' : 'end');
  }, [outcome, hasSucceeded]);
  useEffect(() => {
    if (hasSucceeded && !wasHelped) pass(drill, stage);
  }, [hasSucceeded, wasHelped, drill, stage]);

  const advise = (slip?: { prospect?: Prospect }): void => {
    setRemark(best && { better: best, slip });
    setHelped(true);
  };
  const judge = (move: MoveView): void => {
    // The tables know nothing of repetition.
    const repeats = viewGame({ ...record, actions: [...record.actions, move.uci] }).outcome?.reason === 'repetition';
    const prospect = repeats ? undefined : probe?.moves.find(({ uci }) => uci === move.uci)?.prospect;
    if ((prospect?.inTime ?? false) === (drill.mode === 'mate')) play(move);
    else advise({ prospect });
  };

  const isPassed = hasSucceeded && !wasHelped;
  const goesUp = isPassed && stage < STAGES;
  const isWrong = outcome ? !hasSucceeded : remark && ('refusal' in remark || remark.slip);
  const ending = hasSucceeded ? text(wasHelped ? 'end.helped' : 'end.passed', { stage }) : '';
  return (
    <Stage
      {...frameOf(drill)}
      board={
        <PlayableBoard
          family={drill.count}
          position={position}
          orientation={side}
          mover={position.turn === side && probe ? side : undefined}
          lastMove={lastMove}
          arrows={remark && 'better' in remark ? [remark.better.uci] : []}
          onTry={tryingMoves(record, judge, (refusal) => setRemark({ refusal }))}
        />
      }
      actions={
        <>
          {!outcome && (
            <button class="button" disabled={position.turn !== side || !best} onClick={() => advise()}>
              <Icon name="bulb" />
              {t('game.hint')}
            </button>
          )}
          <button class={outcome ? 'button primary' : 'button'} onClick={() => onNew(goesUp ? stage + 1 : stage)}>
            {text(goesUp ? 'action.next' : 'action.another')}
          </button>
        </>
      }
    >
      {position.count && !outcome && <CountBar count={position.count} />}
      <Feedback tone={isWrong ? 'wrong' : outcome ? 'right' : 'task'}>
        <span class="unseen">{lastMove && moveSentence(lastMove, drill.count)}</span>
        {outcome ? (
          `${reasonSentence(outcome)} ${ending}`
        ) : remark ? (
          <RemarkText remark={remark} drill={drill} />
        ) : (
          task(drill, probe)
        )}
      </Feedback>
      {retry && <EngineFailure retry={retry} />}
      {(record.actions.length === 0 || outcome) && !remark && (
        <Choice
          label={text('stage')}
          value={stage}
          options={stages.map((value) => ({
            value,
            label: `${value}${hasPassed(drill, value) ? ' ★' : ''}`,
          }))}
          onChange={onNew}
        />
      )}
    </Stage>
  );
}
