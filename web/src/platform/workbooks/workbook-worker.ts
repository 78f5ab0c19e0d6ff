/** Reads one workbook, and answers with nothing if the reader could not be fetched. */
import init, { readWorkbook, type Workbook } from '../wasm/workbooks';

function read(bytes: Uint8Array): Workbook {
  try {
    return readWorkbook(bytes);
  } catch (error) {
    console.error(error);
    return 'damaged';
  }
}

addEventListener('message', ({ data }: MessageEvent<Uint8Array>) => {
  init().then(
    () => {
      postMessage('reading');
      postMessage(read(data));
    },
    () => postMessage(undefined),
  );
});
