/** In two halves, which are easier to read out and to copy. */
export function codeText(code: string): string {
  const plain = code.replace(/[^a-z\d]/gi, '').toUpperCase();
  return `${plain.slice(0, plain.length / 2)} ${plain.slice(plain.length / 2)}`;
}
