/** A FEN is malformed, or its position is impossible. */
export class FenError extends Error {
  override name = 'FenError';
}

/** A move is malformed, ambiguous or illegal. */
export class IllegalMoveError extends Error {
  override name = 'IllegalMoveError';
}

/** A game cannot be read or written. */
export class RecordError extends Error {
  override name = 'RecordError';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** WebAssembly would take any other value for an address in its memory. */
export function checkedText(value: unknown, name: string): string {
  if (typeof value !== 'string') throw new TypeError(`${name} must be a string, not ${typeof value}`);
  return value;
}

export function checkedWhole(value: number, name: string, least: number, most: number): number {
  if (!Number.isInteger(value) || value < least || value > most)
    throw new RangeError(`${name} must be a whole number from ${least} to ${most}, not ${typeof value} ${value}`);
  return value;
}
