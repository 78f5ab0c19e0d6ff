import type { ComponentChildren, JSX } from 'preact';
import { t } from '../i18n';
import { Icon } from './Icon';

/** A screen's title, with the way back to the screen above it. */
export function Heading({ back, children }: { back: string; children: ComponentChildren }): JSX.Element {
  return (
    <header class="heading">
      <a class="icon-button" href={back} aria-label={t('common.back')}>
        <Icon name="back" />
      </a>
      <h1 dir="auto">{children}</h1>
    </header>
  );
}
