/** The ways out of the app. Over plain HTTP there is no clipboard API and no sharing, so each has an older way too. */

/** How long the browser gets to start a download, in milliseconds. */
const DOWNLOAD_WAIT = 60_000;

export function download(file: File): void {
  const link = Object.assign(document.createElement('a'), { href: URL.createObjectURL(file), download: file.name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_WAIT);
}

/** A name that sorts by date: `mekong-2026-12-25.pgn`. */
export function fileName(name: string, extension: string): string {
  const stem = name.replace(/[^\p{L}\p{M}\p{N}]+/gu, '-').replace(/^-|-$/g, '');
  return `${stem || 'mekong'}-${calendarDate(Date.now()).join('-')}.${extension}`;
}

/** The year, month and day on this device's calendar, in figures. */
export function calendarDate(time: number): string[] {
  const date = new Date(time);
  return [date.getFullYear(), date.getMonth() + 1, date.getDate()].map((part) => String(part).padStart(2, '0'));
}

function copySelection(text: string): boolean {
  const focused = document.activeElement;
  const field = Object.assign(document.createElement('textarea'), { value: text, readOnly: true, className: 'unseen' });
  // Nothing outside an open dialog can be selected.
  (document.querySelector('dialog[open]') ?? document.body).append(field);
  field.select();
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- It is the only way over plain HTTP.
  const isCopied = document.execCommand('copy');
  field.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return isCopied;
}

/** Says whether it worked. */
export async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copySelection(text);
  }
}

/** Offers it to the device's other apps. Says whether they were offered it, whatever the player then chose. */
export async function share(data: ShareData): Promise<boolean> {
  if (!('canShare' in navigator) || !navigator.canShare(data)) return false;
  try {
    await navigator.share(data);
    return true;
  } catch (error) {
    return error instanceof DOMException && error.name === 'AbortError';
  }
}
