import type { ComponentChildren, JSX } from 'preact';
import { printPage } from '../../platform/deliver';
import { IconButton } from '../../ui/Icon';
import { text } from './text';

/** The title of a page that can be printed, and any buttons beside it. */
export function PageTitle({ title, children }: { title: string; children?: ComponentChildren }): JSX.Element {
  return (
    <div class="page-title">
      <h2 class="grow">{title}</h2>
      {children}
      <IconButton icon="printer" label={text('print')} onClick={printPage} />
    </div>
  );
}
