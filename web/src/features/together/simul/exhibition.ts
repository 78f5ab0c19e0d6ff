import { computed, effect } from '@preact/signals';
import { codeFor } from '../../../data/live/seats';
import type { LiveGame } from '../../../platform/api/generated';
import { opposite } from '../../../platform/rules';
import type { Color } from '../../../platform/rules/types';
import { Connection } from '../live/connection';
import { LiveController } from '../live/controller';
import { RemoteGame } from '../live/remote';

/** Long enough to see one's own move land, or how the game ended. */
const [MOVE_PAUSE, ENDING_PAUSE] = [450, 2000];

export function boardNumber({ live }: LiveController): number {
  return live.value.event?.board ?? 0;
}

/** Whether the host has a move to make there, or an offer to answer. */
export function waits({ live, state }: LiveController): boolean {
  const [{ status, event, offer }, { turn, outcome }] = [live.value, state.position.value];
  return (
    status === 'playing' && !outcome && (turn === event?.host || (offer !== undefined && offer.by !== event?.host))
  );
}

/** All the boards of a simultaneous exhibition, followed through one socket. */
export class Exhibition {
  readonly connection = new Connection();
  /** The host's, if this device holds it. */
  readonly code: string | undefined;
  private readonly games: readonly LiveController[];

  /** Those that have not been closed. */
  readonly boards = computed(() => this.games.filter(({ live }) => live.value.status !== 'called-off'));
  readonly empty = computed(() => this.games.filter(({ live }) => live.value.status === 'open'));
  readonly taken = computed(() => this.boards.value.filter(({ live }) => live.value.status !== 'open'));
  readonly waiting = computed(() => this.games.filter(waits));
  readonly isHost = computed(() => this.games.some(({ isHost }) => isHost.value));
  /** The host's. */
  readonly score = computed(() => {
    const outcomes = this.games.flatMap(({ live }) => live.value.outcome ?? []);
    const count = (winner?: Color): number => outcomes.filter((outcome) => outcome.winner === winner).length;
    return { won: count(this.hostSide), drawn: count(undefined), lost: count(opposite(this.hostSide)) };
  });

  constructor(
    readonly id: string,
    readonly hostSide: Color,
    games: readonly LiveGame[],
  ) {
    this.code = codeFor(id);
    this.games = games.map(
      (game) => new LiveController(new RemoteGame(this.connection, game.id, this.code), { game, at: 0 }),
    );
  }

  /** Follows the boards until the returned function is called. */
  start(): () => void {
    const stops = [this.connection.start(), ...this.games.map((game) => game.start())];
    return () => stops.forEach((stop) => stop());
  }

  board(number: number): LiveController | undefined {
    return this.games.find((game) => boardNumber(game) === number);
  }

  /** The first board that waits, going round from this one. */
  nextAfter(number: number): number | undefined {
    const others = this.waiting.value.map(boardNumber).filter((other) => other !== number);
    return others.find((other) => other > number) ?? others[0];
  }

  /**
   * Opens the next board once this one no longer waits for the host, until the returned function is called. A host who
   * picked this board only to look at it stays, unless no other was waiting then.
   */
  goRoundFrom(game: LiveController, open: (board: number) => void): () => void {
    const next = computed(() => this.nextAfter(boardNumber(game)));
    const [isWaiting, hasEnded] = [computed(() => waits(game)), computed(() => game.state.outcome.value !== undefined)];
    let isOnRound = next.peek() === undefined && game.live.peek().status === 'playing';
    return effect(() => {
      const [board, isBusy] = [next.value, (game.sheet.value ?? game.state.lookingAt.value) !== undefined];
      if (isWaiting.value) isOnRound = true;
      if (!game.isHost.value || !isOnRound || isWaiting.value || isBusy || board === undefined) return undefined;
      const timer = setTimeout(() => open(board), hasEnded.value ? ENDING_PAUSE : MOVE_PAUSE);
      return () => clearTimeout(timer);
    });
  }

  closeEmptyBoards(): void {
    for (const { remote } of this.empty.value) remote.tell({ type: 'call-off' });
  }
}
