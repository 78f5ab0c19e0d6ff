import { checkedText, messageOf, RecordError } from './errors.js';
import { once, read } from './files.js';
import { Game, init, recordOf } from './game.js';
import initRecords, { Import, writeStudy, type NotedStudy, type Study, type StudyMove } from './wasm/records.js';
import type { Variant } from './wasm/rules.js';

export type Format = 'pgn' | 'thai' | 'json';
export type Result = '1-0' | '0-1' | '1/2-1/2' | '*';

/** A game as a file gave it. */
export interface GameRecord {
  /** The game at the end of the main line. */
  readonly game: Game;
  /** The tags, without those that state the rule set, the start or the result. */
  headers: Record<string, string>;
  /** The result that the record states. */
  result: Result;
  /** The comment after each move of the main line, or an empty string. */
  readonly comments: string[];
  /** What the reader had to work out, such as the rule set. Show these to the user. */
  readonly notes: string[];
  /** The record as it was read, with its variations and comments, under its present headers and result. */
  write(format?: Format): string;
}

const load = once(async (): Promise<void> => {
  const file = read(new URL('./wasm/records_bg.wasm', import.meta.url));
  await Promise.all([init(), initRecords({ module_or_path: file })]);
});

function write(study: Study, headers: Record<string, string>, format: Format): string {
  if (!['pgn', 'thai', 'json'].includes(format))
    throw new RangeError(`unknown format '${format}': choose pgn, thai or json`);
  const tags = Object.entries(headers).map(([name, value]): [string, string] => [name, checkedText(value, name)]);
  try {
    return writeStudy({ ...study, tags, result: (headers.Result ?? study.result) as Result }, format);
  } catch (error) {
    throw new RecordError(messageOf(error));
  }
}

function readRecord({ study, notes }: NotedStudy): GameRecord {
  const game = new Game(study.variant, study.fen, study.automatic ? 'automatic' : 'declared');
  const comments = [];
  let last = -1;
  for (const [index, { parent, count, uci, comment = '' }] of study.moves.entries()) {
    if (parent !== last) continue;
    if (count) game.add(count);
    game.add(uci);
    comments.push(comment);
    last = index;
  }
  const record: GameRecord = {
    ...{ game, comments, notes, headers: Object.fromEntries(study.tags), result: study.result },
    write: (format = 'pgn') => write({ ...study, result: record.result }, record.headers, format),
  };
  return record;
}

/**
 * The games in a text, or in the bytes of a file, of PGN, Thai notation or JSON. `variant` is the rule set of games that
 * name none. A game that cannot be read gives a `RecordError`, which is thrown unless `onError` takes it.
 */
export async function readGames(
  input: string | Uint8Array | ArrayBuffer,
  { variant, onError }: { variant?: Variant; onError?: (error: RecordError) => void } = {},
): Promise<GameRecord[]> {
  await load();
  const isBytes = input instanceof Uint8Array || input instanceof ArrayBuffer;
  const bytes = isBytes
    ? new Uint8Array(input)
    : new TextEncoder().encode(checkedText(input, 'input that is not bytes'));
  const reader = new Import(
    bytes,
    variant === undefined ? undefined : (checkedText(variant, 'the variant') as Variant),
  );
  const records: GameRecord[] = [];
  try {
    for (;;) {
      try {
        const next = reader.nextGame();
        if (!next) return records;
        records.push(readRecord(next));
      } catch (cause) {
        const error = new RecordError(messageOf(cause));
        if (!onError) throw error;
        onError(error);
      }
    }
  } finally {
    reader.free();
  }
}

/** The game as text. A `Result` header takes the place of the result that the rules give. */
export async function writeGame(
  game: Game,
  options: { headers?: Record<string, string>; format?: Format } = {},
): Promise<string> {
  if (typeof options !== 'object') throw new TypeError("options must be an object, such as { format: 'thai' }");
  const { headers = {}, format = 'pgn' } = options;
  const [{ actions, ...start }, { outcome }] = [recordOf(game), game];
  const moves: StudyMove[] = [];
  let count: StudyMove['count'];
  for (const action of actions) {
    const isCount = action === 'count-start' || action === 'count-stop';
    if (!isCount) moves.push({ parent: moves.length - 1, uci: action, count });
    count = isCount ? action : undefined;
  }
  const result = outcome ? ({ white: '1-0', black: '0-1', draw: '1/2-1/2' } as const)[outcome.winner ?? 'draw'] : '*';
  await load();
  return write({ ...start, tags: [], result, moves }, headers, format);
}
