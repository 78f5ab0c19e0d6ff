import { computed } from '@preact/signals';
import { codeFor } from '../../../data/live/seats';
import type { LiveGame } from '../../../platform/api/live';
import { opposite } from '../../../platform/rules';
import type { Color } from '../../../platform/rules/types';
import { Connection } from '../live/connection';
import { LiveController } from '../live/controller';
import { Feed } from '../live/feed';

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
      (game) => new LiveController(new Feed(this.connection, game.id, this.code), { game, at: 0 }),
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

  closeEmptyBoards(): void {
    for (const { feed } of this.empty.value) feed.tell({ type: 'call-off' });
  }
}
