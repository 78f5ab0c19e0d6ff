import type { RefObject } from 'preact';
import { useEffect, useRef } from 'preact/hooks';

const MARGIN = 6;
/** A board that would have to be smaller than this is left alone. */
const SMALLEST = 120;

/** Shrinks the board into the room above a sheet that would cover it. The ref is for any element in the sheet. */
export function useBoardInView(): RefObject<HTMLDivElement> {
  const anchor = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const [sheet, game] = [anchor.current?.closest('dialog'), anchor.current?.closest<HTMLElement>('.game')];
    const board = game?.querySelector<HTMLElement>(':scope > .board');
    if (!sheet || !game || !board) return undefined;
    const fit = (): void => {
      const room = innerHeight - sheet.offsetHeight - 2 * MARGIN;
      const isBeside = sheet.offsetLeft >= board.offsetLeft + board.offsetWidth - MARGIN;
      const isCovered = !isBeside && board.offsetTop + board.offsetHeight > room + MARGIN && room >= SMALLEST;
      const size = Math.min(room, board.offsetHeight);
      const rise = board.offsetTop - MARGIN - (room - size) / 2;
      game.toggleAttribute('data-board-alone', isCovered);
      board.style.transform = isCovered ? `translateY(${-rise}px) scale(${size / board.offsetHeight})` : '';
    };
    const sizes = new ResizeObserver(fit);
    [sheet, game].forEach((element) => sizes.observe(element));
    return () => {
      sizes.disconnect();
      game.removeAttribute('data-board-alone');
      board.style.transform = '';
    };
  }, []);
  return anchor;
}
