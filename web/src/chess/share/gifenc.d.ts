/** As much of the package as is used. It comes with no types. */
declare module 'gifenc' {
  export type Palette = number[][];

  interface FrameOptions {
    palette?: Palette;
    /** In milliseconds. */
    delay: number;
    transparent: boolean;
    transparentIndex: number;
    /** With 1, the frame stays under the next. */
    dispose: number;
  }

  export function GIFEncoder(): {
    writeFrame(pixels: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
  export function quantize(rgba: Uint8Array, mostColors: number): Palette;
  export function nearestColorIndex(palette: Palette, rgb: number[]): number;
}
