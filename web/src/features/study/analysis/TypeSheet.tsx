import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { TypeMove } from '../../../chess/notation/TypeMove';
import type { MoveView } from '../../../platform/rules/types';
import { t } from '../../../ui/i18n';
import { Sheet } from '../../../ui/Sheet';
import type { StudyController } from './controller';

/** The form for a typed move. As in a game, any letter opens it. */
export function TypeSheet({ controller }: { controller: StudyController }): JSX.Element | null {
  const typed = useSignal('');
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const isTaken = event.ctrlKey || event.metaKey || event.altKey || document.querySelector('dialog[open]');
      if (isTaken || !/^\p{Letter}$/u.test(event.key)) return;
      event.preventDefault();
      typed.value = event.key;
      controller.sheet.value = 'type';
    };
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  });

  const play = (move: MoveView): void => {
    controller.play(move);
    controller.closeSheet();
  };
  return controller.sheet.value === 'type' ? (
    <Sheet title={t('game.typeMove')} onClose={controller.closeSheet}>
      <TypeMove record={controller.record.value} text={typed} onMove={play} />
    </Sheet>
  ) : null;
}
