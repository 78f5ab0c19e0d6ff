/** A random whole number below 2^53. It also works over plain HTTP, where `crypto.randomUUID` is absent. */
export function randomInteger(): number {
  const [high = 0, low = 0] = crypto.getRandomValues(new Uint32Array(2));
  return (high >>> 11) * 2 ** 32 + low;
}

export function randomId(): string {
  return randomInteger().toString(36);
}

/** A secret that nobody can guess. */
export function randomKey(): string {
  return [randomId(), randomId(), randomId()].join('-');
}
