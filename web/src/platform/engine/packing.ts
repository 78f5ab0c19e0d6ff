/**
 * A network as it travels, which gzip makes a third smaller than the file itself. Each 16-bit number is stored as its
 * difference from the same weight for the square before, with all the low bytes first and then all the high ones.
 */

/** `MKNN`, the format and the width stay as they are. */
const HEADER = 8;

function widthOf(bytes: Uint8Array): number {
  return (bytes[6] ?? 0) | ((bytes[7] ?? 0) << 8);
}

export function pack(network: Uint8Array): Uint8Array {
  const packed = Uint8Array.from(network);
  const [numbers, width] = [new Int16Array(packed.buffer.slice(HEADER)), widthOf(network)];
  numbers.forEach((number, index) => {
    const difference = ((number - (numbers[index - width] ?? 0)) << 16) >> 16;
    // The sign goes into the lowest bit, so that a small difference has a high byte of zero.
    const folded = (difference << 1) ^ (difference >> 15);
    packed[HEADER + index] = folded;
    packed[HEADER + numbers.length + index] = folded >> 8;
  });
  return packed;
}

export function unpack(packed: Uint8Array): Uint8Array {
  const network = packed.slice();
  const [numbers, width] = [new Int16Array(network.buffer, HEADER), widthOf(packed)];
  for (let index = 0; index < numbers.length; index++) {
    const folded = (packed[HEADER + index] ?? 0) | ((packed[HEADER + numbers.length + index] ?? 0) << 8);
    numbers[index] = (index < width ? 0 : (numbers[index - width] ?? 0)) + ((folded >> 1) ^ -(folded & 1));
  }
  return network;
}
