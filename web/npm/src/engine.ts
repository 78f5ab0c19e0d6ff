import { checkedWhole } from './errors.js';
import { once, read } from './files.js';
import { init, recordOf, type Game } from './game.js';
import { levelStep, sianRung, stepRung, type Color, type Level } from './wasm/rules.js';
import * as scalar from './wasm/study_scalar.js';
import * as simd from './wasm/study_simd.js';

/** A search ends at the first limit that it reaches, and needs at least one. */
export interface Limits {
  depth?: number;
  nodes?: number;
  milliseconds?: number;
}

/** A first move with the play that the engine expects after it. Its scores are for the side to move. */
export interface Line {
  /** In UCI. */
  moves: string[];
  /** `null` if it is a mate. */
  centipawns: number | null;
  /** Mate in this many moves; negative if the side to move is the one mated. */
  mate: number | null;
  /** The share of the point that the side to move can expect, from 0 to 1. */
  chance: number;
}

export interface Analysis {
  depth: number;
  /** The best first. Empty if there is no legal move. */
  lines: Line[];
}

export interface Mistake {
  /** How many moves came before it. */
  ply: number;
  mark: 'inaccuracy' | 'mistake' | 'blunder';
  cause: scalar.MistakeCause;
  /** The move, with the play that punishes it. */
  played: string[];
  /** What should have been played. */
  better: string[];
}

export interface Review {
  /** From 0 to 100, or `null` for a side that made no move. */
  accuracy: Record<Color, number | null>;
  /** The share of the point that White can expect, at the start and after each move. */
  chances: number[];
  mistakes: Mistake[];
}

const MOST = 2 ** 32 - 1;
/** A module that only declares a function type with a SIMD vector. */
const SIMD_PROBE = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123);

const loadParts = once(async () => {
  const [bundle, file] = WebAssembly.validate(SIMD_PROBE)
    ? [simd, new URL('./wasm/study_simd_bg.wasm', import.meta.url)]
    : [scalar, new URL('./wasm/study_scalar_bg.wasm', import.meta.url)];
  const [strongest, levels] = await Promise.all([
    read(new URL('./wasm/networks/sian.mknn', import.meta.url)),
    read(new URL('./wasm/networks/levels.mknn', import.meta.url)),
    bundle.default({ module_or_path: read(file) }),
    init(),
  ]);
  return { Analyst: bundle.Analyst, strongest, levels };
});

function firstMove(moves: string[] = []): string {
  if (moves[0] === undefined) throw new Error('there is no legal move: the game is over');
  return moves[0];
}

/** The search, with what it remembers between moves. Its calls block, so a page should make them in a worker. */
export class Engine {
  private constructor(
    private readonly strongest: scalar.Analyst | simd.Analyst,
    private readonly levels: scalar.Analyst | simd.Analyst,
  ) {}

  static async load(): Promise<Engine> {
    const { Analyst, strongest, levels } = await loadParts();
    return new Engine(new Analyst(strongest), new Analyst(levels));
  }

  analyse(game: Game, { lines = 1, ...limits }: Limits & { lines?: number } = {}): Analysis {
    const [depth, nodes, milliseconds] = (['depth', 'nodes', 'milliseconds'] as const).map((name) => {
      const limit = limits[name];
      return limit === undefined ? undefined : checkedWhole(limit, name, 0, MOST);
    });
    if ((depth ?? nodes ?? milliseconds) === undefined)
      throw new RangeError('a search needs a limit: give depth, nodes or milliseconds');
    checkedWhole(lines, 'lines', 1, 256);
    const found = this.strongest.analyse(recordOf(game), lines, milliseconds ?? MOST, depth, nodes);
    const forMover = (score?: number): number | null =>
      score === undefined ? null : game.turn === 'white' ? score : 0 - score;
    return {
      depth: found.depth,
      lines: found.lines.map(({ moves, centipawns, mate, chance }) => ({
        moves,
        centipawns: forMover(centipawns),
        mate: forMover(mate),
        chance: game.turn === 'white' ? chance : 1 - chance,
      })),
    };
  }

  /** In UCI. */
  bestMove(game: Game, limits: Limits): string {
    return firstMove(this.analyse(game, limits).lines[0]?.moves);
  }

  /** The move of one of the app's opponents: a level, or a number from 1 to 24. It depends only on the game and the seed. It declares no count. */
  opponentMove(game: Game, level: Level | number, seed = 0): string {
    const rung = typeof level === 'string' ? stepRung(levelStep(level)) : checkedWhole(level, 'level', 1, sianRung());
    checkedWhole(seed, 'seed', 0, Number.MAX_SAFE_INTEGER);
    const record = recordOf(game);
    firstMove(game.legalMoves());
    const analyst = rung === sianRung() ? this.strongest : this.levels;
    return firstMove(analyst.playRung(record, rung, seed).actions.slice(-1));
  }

  /** The review that the app gives. `onProgress` is told how many positions are done. */
  review(game: Game, onProgress: (done: number) => void = () => undefined): Review {
    // An exception that passed through WebAssembly would leave the engine locked.
    const thrown: unknown[] = [];
    const { accuracy, chances, mistakes } = this.strongest.review(recordOf(game), (done) => {
      try {
        if (thrown.length === 0) onProgress(done);
      } catch (error) {
        thrown.push(error);
      }
    });
    if (thrown.length > 0) throw thrown[0];
    return {
      accuracy: { white: accuracy[0] ?? null, black: accuracy[1] ?? null },
      chances,
      mistakes: mistakes.map(({ ply, severity: mark, cause, played, better }) => ({
        ply,
        mark,
        cause,
        played,
        better,
      })),
    };
  }

  /** Frees its memory now, rather than when it is collected. It cannot be used afterwards. */
  free(): void {
    this.strongest.free();
    this.levels.free();
  }
}
