/** Whether a stored value is in a later format than `known`. Such a value is neither read nor overwritten. */
export function isNewerThan(known: number, value: unknown): boolean {
  const { version } = Object(value) as { version?: unknown };
  return typeof version === 'number' && version > known;
}
