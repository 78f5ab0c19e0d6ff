/** A game as an animated GIF. */
import { GIFEncoder, nearestColorIndex, quantize, type Palette } from 'gifenc';
import { lineEnd, pathTo, START, type Study } from '../../data/studies/study';
import type { Color } from '../../platform/rules/types';
import { viewMoves } from '../study/moveViews';
import { newCanvas, paint } from './picture';

/** As many as a game may have. */
export const MOST_PLIES = 1000;
const SCALE = 0.5;
/** In milliseconds. */
const DELAY = { move: 800, end: 3000 };
/** The palette's last place. */
const UNCHANGED = 255;

/** The moves that are shown: the line through the one at `at`, from the start to its end. */
export function animatedMoves(study: Study, at: number): number[] {
  return pathTo(study, lineEnd(study, at));
}

/** Each pixel's place in the palette. One that is as in the frame before is left clear, which keeps the file small. */
function indexed(pixels: Uint32Array, before: Uint32Array | undefined, placeOf: (pixel: number) => number): Uint8Array {
  const places = new Uint8Array(pixels.length).fill(UNCHANGED);
  pixels.forEach((pixel, index) => {
    if (pixel !== before?.[index]) places[index] = placeOf(pixel);
  });
  return places;
}

function nearestIn(palette: Palette): (pixel: number) => number {
  const known = new Map<number, number>();
  return (pixel) => {
    const place =
      known.get(pixel) ?? nearestColorIndex(palette, [...new Uint8Array(Uint32Array.of(pixel).buffer, 0, 3)]);
    known.set(pixel, place);
    return place;
  };
}

/** `onProgress` is told the share that is done. */
export async function animate(
  study: Study,
  at: number,
  orientation: Color,
  onProgress: (done: number) => void,
  cancel: AbortSignal,
): Promise<Blob | undefined> {
  const pen = newCanvas(SCALE);
  const { width, height } = pen.canvas;
  const frame = async (index: number): Promise<Uint32Array<ArrayBuffer>> => {
    await paint(pen, study, index, orientation);
    return new Uint32Array(pen.getImageData(0, 0, width, height).data.buffer);
  };

  // The first move has every piece's colours, and a check has the only other one.
  const [moves, views] = [animatedMoves(study, at), viewMoves(study)];
  const samples = new Uint32Array(2 * width * height);
  samples.set(await frame(moves[0] ?? START));
  samples.set(await frame(moves.find((index) => views[index]?.checks) ?? START), width * height);
  const colors = quantize(new Uint8Array(samples.buffer), UNCHANGED);
  const palette = Array.from({ length: UNCHANGED + 1 }, (_, place) => colors[place] ?? [0, 0, 0]);

  const [gif, placeOf] = [GIFEncoder(), nearestIn(colors)];
  let before: Uint32Array | undefined;
  for (const [ply, index] of [START, ...moves].entries()) {
    const pixels = await frame(index);
    gif.writeFrame(indexed(pixels, before, placeOf), width, height, {
      palette: before ? undefined : palette,
      delay: ply === moves.length ? DELAY.end : DELAY.move,
      transparent: true,
      transparentIndex: UNCHANGED,
      dispose: 1,
    });
    before = pixels;
    onProgress(ply / moves.length);
    // The page stays in use meanwhile.
    await new Promise((resolve) => setTimeout(resolve));
    if (cancel.aborted) return undefined;
  }
  gif.finish();
  return new Blob([gif.bytes()], { type: 'image/gif' });
}
