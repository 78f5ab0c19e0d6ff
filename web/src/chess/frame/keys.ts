import type { Signal } from '@preact/signals';
import { useKeys } from '../../ui/useKeys';
import { refocusBoard } from '../board/focus';
import type { GameController } from './controller';

/** Arrow keys step through the moves, and a letter begins a typed move. */
export function useGameKeys({ state, sheet, takesMoves }: GameController, typed: Signal<string>): void {
  useKeys({
    ArrowLeft: () => state.lookAt(state.shownPly.value - 1),
    ArrowRight: () => state.lookAt(state.shownPly.value + 1),
    Home: () => state.lookAt(0),
    End: () => state.lookAt(Infinity),
    Escape:
      state.pending.value &&
      ((event) => {
        state.pending.value = undefined;
        refocusBoard(event);
      }),
    Letter: takesMoves && (({ key }) => ([typed.value, sheet.value] = [key, 'type'])),
  });
}
