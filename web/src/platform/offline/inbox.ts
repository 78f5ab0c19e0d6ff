/** Game files that other apps hand to the installed app. The manifest names the addresses at which they arrive. */

const INBOX = 'mekong-inbox';

/** In the service worker: keeps what was shared, and says where the page should open. A link of ours opens itself. */
export async function receiveShared(request: Request, scope: string): Promise<string> {
  const form = await request.formData();
  const files = form.getAll('files').filter((file): file is File => file instanceof File && file.size > 0);
  const text = ['text', 'url'].flatMap((name) => form.getAll(name).filter((value) => typeof value === 'string'));
  const link = text.flatMap((part) => part.split(/\s+/)).find((word) => word.startsWith(scope));
  if (files.length === 0 && link) return scope + new URL(link).hash;
  if (files.length === 0 && text.join('').trim()) files.push(new File([text.join('\n')], ''));
  const inbox = await caches.open(INBOX);
  for (const [index, file] of files.entries()) {
    await inbox.put(`${scope}inbox/${index}?${encodeURIComponent(file.name)}`, new Response(file));
  }
  return `${scope}#/import`;
}

async function takeShared(): Promise<File[]> {
  if (!('caches' in window) || !(await caches.has(INBOX))) return [];
  const inbox = await caches.open(INBOX);
  const read = async (key: Request): Promise<File> =>
    new File([(await (await inbox.match(key))?.blob()) ?? ''], decodeURIComponent(new URL(key.url).search.slice(1)));
  const files = await Promise.all((await inbox.keys()).map(read));
  await caches.delete(INBOX);
  return files;
}

interface LaunchQueue {
  setConsumer(consume: (launch: { files: { getFile(): Promise<File> }[] }) => void): void;
}

/** In the page: gives `open` the files that were shared on a phone, or opened with the app on a computer. */
export function onFilesHandedOver(open: (files: File[]) => void): void {
  const pass = (coming: Promise<File[]>): void =>
    void coming.then((files) => files.length > 0 && open(files), console.warn);
  pass(takeShared());
  if (!('launchQueue' in window)) return;
  (window.launchQueue as LaunchQueue).setConsumer(({ files }) => pass(Promise.all(files.map((one) => one.getFile()))));
}
