import type { Workbook } from '../wasm/workbooks';
import reader from '../wasm/workbooks_bg.wasm?url';

/** In milliseconds. A small file can unpack to any size. */
const LONGEST_READ = 20_000;

/** Whether it begins as a zip file does, or as Office's older container. */
export function isWorkbook([first, second, third]: Uint8Array): boolean {
  return (first === 0x50 && second === 0x4b && third === 3) || (first === 0xd0 && second === 0xcf && third === 0x11);
}

/** Has the service worker keep the reader for use offline. It is large, and few need it, so nothing else fetches it. */
export function keepWorkbookReader(): void {
  if ('serviceWorker' in navigator && navigator.serviceWorker.controller) fetch(reader).catch(console.warn);
}

/** Its sheets, or why they cannot be read. Nothing if the reader could not be fetched. */
export async function openWorkbook(bytes: Uint8Array): Promise<Workbook | undefined> {
  const worker = new Worker(new URL('./workbook-worker.ts', import.meta.url));
  try {
    return await new Promise((resolve) => {
      worker.onmessage = ({ data }: MessageEvent<Workbook | 'reading' | undefined>) => {
        if (data === 'reading') setTimeout(() => resolve('too-large'), LONGEST_READ);
        else resolve(data);
      };
      worker.onerror = () => resolve(undefined);
      worker.postMessage(bytes);
    });
  } finally {
    worker.terminate();
  }
}
