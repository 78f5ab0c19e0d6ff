import { signal } from '@preact/signals';
import { playSound } from '../../../chess/board/sound';
import { TaskLoop } from '../../../chess/task/loop';
import type { Question, Snapshot, Task } from '../../../chess/task/task';
import { sian } from '../../../platform/engine/client';
import type { Prospect } from '../../../platform/engine/protocol';
import { randomInteger } from '../../../platform/random';
import type { Color, MoveView } from '../../../platform/rules/types';
import { example, hasPassed, mateLength, pass, STAGES, stages, type Drill } from './drills';

/** A move that lets the win or the draw slip, with what it leads to. */
export interface Slip {
  better: MoveView;
  prospect?: Prospect;
}

interface Turn extends Question<Slip> {
  prospect?: Prospect;
}

export function sideOf({ mode }: Drill): Color {
  return mode === 'mate' ? 'white' : 'black';
}

/** The tables give the opponent's best reply, and the result of each of the player's moves. */
async function askTables(drill: Drill, { position }: Snapshot): Promise<Turn | { reply: string }> {
  const probe = await sian.ask('probe', { variant: drill.count, fen: position.fen, actions: [] });
  const better = position.moves.find(({ uci }) => uci === probe?.moves[0]?.uci);
  if (!probe || !better) throw new Error(`the tables have no move for ${position.fen}`);
  if (position.turn !== sideOf(drill)) return { reply: better.uci };
  return {
    prospect: probe.prospect,
    hint: () => better,
    judge: (tried) => {
      // The tables know nothing of repetition.
      const repeats = tried.position.outcome?.reason === 'repetition';
      const prospect = repeats ? undefined : probe.moves.find(({ uci }) => uci === tried.move.uci)?.prospect;
      return (prospect?.inTime ?? false) === (drill.mode === 'mate') ? undefined : { better, prospect };
    },
  };
}

/** One ending's stages, beginning with the first that is not passed. */
export class TrainerController {
  readonly round;
  readonly loop: TaskLoop<Slip, Turn>;

  constructor(readonly drill: Drill) {
    this.round = signal({ stage: stages.find((stage) => !hasPassed(drill, stage)) ?? STAGES, seed: randomInteger() });
    this.loop = new TaskLoop(this.task());
  }

  get isPassed(): boolean {
    return this.loop.state.result === 'solved' && !this.loop.state.isHelped;
  }

  /** Sets a fresh position. */
  begin(stage: number): void {
    this.round.value = { stage, seed: randomInteger() };
    this.loop.set(this.task());
  }

  private task(): Task<Slip, Turn> {
    const [{ drill }, { stage, seed }] = [this, this.round.value];
    const [start, topic] = [example(drill), `chase.${drill.ending.id}`];
    return {
      start,
      // Homework asks for mates, and running away is none.
      about: drill.mode === 'mate' ? { subject: `${topic}.mate.${stage}`, topics: [topic], isStrict: true } : undefined,
      findStart: async () => {
        const fen = await sian.ask('drill', start, sideOf(drill), mateLength(drill, stage), seed);
        return { ...start, fen };
      },
      replyPause: 450,
      wrongMoves: 'refused',
      next: (snapshot) => {
        const { outcome } = snapshot.position;
        if (!outcome) return askTables(drill, snapshot);
        return (outcome.winner === 'white') === (drill.mode === 'mate') ? 'solved' : 'lost';
      },
      onEvent: (event) => {
        if (event === 'solved' || event === 'lost') playSound(event === 'solved' ? 'win' : 'end');
        if (this.isPassed) pass(drill, stage);
      },
    };
  }
}
