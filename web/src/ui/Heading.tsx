import type { ComponentChildren, JSX } from 'preact';
import { t } from './i18n';
import { Icon } from './Icon';

export function BackLink({ to }: { to: string }): JSX.Element {
  return (
    <a class="icon-button" href={to} aria-label={t('common.back')}>
      <Icon name="back" />
    </a>
  );
}

/** A screen's title, with the way back to the screen above it. */
export function Heading({ back, children }: { back: string; children: ComponentChildren }): JSX.Element {
  return (
    <header class="heading">
      <BackLink to={back} />
      <h1 dir="auto">{children}</h1>
    </header>
  );
}
