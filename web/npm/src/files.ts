/** One of the package's own files. Bundlers find them by `new URL(…, import.meta.url)`. */
export async function read(file: URL): Promise<Uint8Array<ArrayBuffer>> {
  // Asked for in this way, Node's module is none of a bundler's business.
  if (file.protocol === 'file:') return process.getBuiltinModule('node:fs/promises').readFile(file);
  const response = await fetch(file);
  if (!response.ok) throw new Error(`cannot fetch ${file.href}: status ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/** Makes a thing when it is first asked for, and again only if that failed. */
export function once<T>(make: () => Promise<T>): () => Promise<T> {
  let made: Promise<T> | undefined;
  return () =>
    (made ??= make().catch((error: unknown) => {
      made = undefined;
      throw error;
    }));
}
