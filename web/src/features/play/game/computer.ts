import { effect, signal, untracked } from '@preact/signals';
import { isInTables } from '../../../chess/coach/reach';
import type { Computer } from '../../../data/games/saved';
import { rungOf } from '../../../data/journey/rungs';
import { owner } from '../../../data/owner';
import { engine, sian } from '../../../platform/engine/client';
import type { ComputerTurn } from '../../../platform/engine/protocol';
import { askRung } from '../../../platform/engine/rungs';
import { sianStep } from '../../../platform/rules';
import type { GameRecord } from '../../../platform/rules/types';
import { t } from '../../../ui/i18n';
import type { LocalController } from './controller';

const HINT_TIME = 500;

/** An instant answer feels like a machine, and hides which piece moved. */
function naturalPause(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, 450 + Math.random() * 350));
}

function askTurn(record: GameRecord, opponent: Computer): Promise<ComputerTurn> {
  const { rung, step, seed, thinkingTime = 1000 } = opponent;
  if (rung !== undefined) return askRung(record, rungOf(opponent), seed);
  return step >= sianStep() ? sian.ask('think', record, thinkingTime) : engine.ask('play', record, step, seed);
}

/** The computer's part in a game: its moves, its hints and its answers to a draw offer. */
export class ComputerPlayer {
  readonly hasFailed = signal(false);
  readonly isAnswering = signal(false);

  constructor(private readonly game: LocalController) {}

  /** Plays whenever it is its turn, until the returned function is called. */
  start(): () => void {
    return effect(() => {
      const { game } = this;
      const [record, { turn, outcome, drawOffered }] = [game.state.record.value, game.state.position.value];
      const { opponent } = untracked(() => game.saved.value);
      if (opponent.kind !== 'computer' || outcome || turn !== game.computerSide.value || this.hasFailed.value) {
        return undefined;
      }

      let state: 'thinking' | 'done' | 'cancelled' = 'thinking';
      Promise.all([askTurn(record, opponent), naturalPause()])
        .then(([{ actions, acceptsDraw }]) => {
          if (state === 'cancelled') return;
          state = 'done';
          game.act(...(drawOffered && acceptsDraw ? ['draw'] : actions));
        })
        .catch((error: unknown) => {
          if (state === 'cancelled') return;
          console.error(error);
          this.hasFailed.value = true;
        });
      return () => {
        // Only ending the worker interrupts Sian's long search.
        if (state === 'thinking' && opponent.rung === undefined && opponent.step >= sianStep()) sian.stop();
        state = 'cancelled';
      };
    });
  }

  async giveHint(): Promise<void> {
    const { game } = this;
    // Only Sian has the tables, and a hint must not throw away the win that the coach has announced.
    const isForSian = isInTables(game.state.record.value.variant, game.state.position.value);
    const turn = await this.answer((record) =>
      isForSian ? sian.ask('think', record, HINT_TIME) : engine.ask('think', record, HINT_TIME),
    );
    const move = game.state.position.value.moves.find(({ uci }) => uci === turn?.actions.at(-1));
    if (!move) return;
    game.giveUpPoints();
    game.state.lookAt(Infinity);
    game.hint.value = move;
    game.notice.value = { hint: move };
  }

  async considerDraw(): Promise<void> {
    const accepts = await this.answer((record) => engine.ask('acceptsDraw', record));
    if (accepts) this.game.act('draw');
    else if (accepts === false) this.game.say(t('game.drawDeclined'));
  }

  /** The answer to a question about the game, unless the game or the player has changed meanwhile or the engine has failed. */
  private async answer<T>(ask: (record: GameRecord) => Promise<T>): Promise<T | undefined> {
    const [record, asking] = [this.game.state.record.value, owner.value];
    this.isAnswering.value = true;
    try {
      const answer = await ask(record);
      return record === this.game.state.record.value && asking === owner.value ? answer : undefined;
    } catch (error) {
      console.error(error);
      this.game.say(t('game.computerFailed'));
      return undefined;
    } finally {
      this.isAnswering.value = false;
    }
  }
}
