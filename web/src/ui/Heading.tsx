import type { ComponentChildren, JSX } from 'preact';
import { t } from './i18n';
import { Icon } from './Icon';
import { goBack } from './route';

/** The way back: an arrow, or a button if it is given words. `to` is the screen above, for one opened by a link. */
export function BackLink({ to, children }: { to: string; children?: string }): JSX.Element {
  const follow = (event: MouseEvent): void => {
    event.preventDefault();
    goBack(to);
  };
  return (
    <a class={children ? 'button' : 'icon-button'} href={to} aria-label={children ?? t('common.back')} onClick={follow}>
      {children ?? <Icon name="back" />}
    </a>
  );
}

/** A screen's title, with the way back. */
export function Heading({ back, children }: { back: string; children: ComponentChildren }): JSX.Element {
  return (
    <header class="heading">
      <BackLink to={back} />
      <h1 dir="auto">{children}</h1>
    </header>
  );
}
