import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { TypeMove } from '../../../chess/notation/TypeMove';
import type { MoveView } from '../../../platform/rules/types';
import { t } from '../../../ui/i18n';
import { Sheet } from '../../../ui/Sheet';
import { useKeys } from '../../../ui/useKeys';
import type { StudyController } from './controller';

/** The form for a typed move. As in a game, any letter opens it. */
export function TypeSheet({ controller }: { controller: StudyController }): JSX.Element | null {
  const typed = useSignal('');
  useKeys({ Letter: ({ key }) => ([typed.value, controller.sheet.value] = [key, 'type']) });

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
