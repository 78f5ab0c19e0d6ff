import type { ComponentChildren, JSX } from 'preact';
import { START } from '../../data/studies/study';
import { t } from '../../ui/i18n';
import { IconButton } from '../../ui/Icon';
import { useKeys } from '../../ui/useKeys';
import type { StudyCursor } from './cursor';
import './study.css';

/** The buttons and keys that step through a study. `children` are other tools, which come first in the row. */
export function Steps({ cursor, children }: { cursor: StudyCursor; children?: ComponentChildren }): JSX.Element {
  useKeys({
    ArrowLeft: () => cursor.back(),
    ArrowRight: () => cursor.forward(),
    ArrowUp: () => cursor.sideways(-1),
    ArrowDown: () => cursor.sideways(1),
    Home: () => cursor.go(START),
    End: () => cursor.toEnd(),
  });
  const [isFirst, isLast] = [cursor.at.value === START, !cursor.children.value.has(cursor.at.value)];
  return (
    <div class="tools">
      {children}
      <IconButton icon="first" label={t('moves.first')} disabled={isFirst} onClick={() => cursor.go(START)} />
      <IconButton icon="previous" label={t('moves.previous')} disabled={isFirst} onClick={() => cursor.back()} />
      <IconButton icon="next" label={t('moves.next')} disabled={isLast} onClick={() => cursor.forward()} />
      <IconButton icon="last" label={t('moves.last')} disabled={isLast} onClick={() => cursor.toEnd()} />
    </div>
  );
}
