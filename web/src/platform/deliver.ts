/** The ways out of the app. Over plain HTTP there is no clipboard API and no sharing, so each has an older way too. */
import { signal } from '@preact/signals';
import { isInApp } from './device';

/** What another app's browser would have dropped without a word. The app offers other ways. */
export const stuck = signal<File | 'print' | undefined>(undefined);

/** How long the browser gets to start a download, in milliseconds. */
const DOWNLOAD_WAIT = 60_000;

/** Says whether the browser was given it. If not, the player has been told. */
export function download(file: File): boolean {
  if (isInApp()) stuck.value = file;
  else startDownload(file);
  return !isInApp();
}

export function printPage(): void {
  if (isInApp()) stuck.value = 'print';
  else window.print();
}

export function startDownload(file: File): void {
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
  // On iOS, that alone selects nothing.
  field.setSelectionRange(0, text.length);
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

export function canShare(data: ShareData): boolean {
  return 'share' in navigator && 'canShare' in navigator && navigator.canShare(data);
}

/** Offers it to the device's other apps. Says whether they were offered it, whatever the player then chose. */
export async function share(data: ShareData): Promise<boolean> {
  if (!canShare(data)) return false;
  try {
    await navigator.share(data);
    return true;
  } catch (error) {
    // The player closed the device's menu, or it is open already from a tap just before.
    return error instanceof DOMException && ['AbortError', 'InvalidStateError'].includes(error.name);
  }
}
