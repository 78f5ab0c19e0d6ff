/** A short hash that tells texts apart, but proves nothing. `crypto.subtle` is absent over plain HTTP. */
export function fingerprint(text: string): string {
  // Two 32-bit lanes of FNV-1a, each with a multiplier of its own.
  let [high, low] = [0x811c9dc5, 0x811c9dc5];
  for (let at = 0; at < text.length; at++) {
    high = Math.imul(high ^ text.charCodeAt(at), 0x9e3779b1);
    low = Math.imul(low ^ text.charCodeAt(at), 0x01000193);
  }
  return ((high >>> 11) * 2 ** 32 + (low >>> 0)).toString(36);
}
