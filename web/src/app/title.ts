import { t } from '../ui/i18n';
import { route } from '../ui/route';

/** Gives the page its screen's heading as a title, for tabs, the history and screen readers. */
export function followHeading(root: HTMLElement): void {
  const retitle = (): void => {
    const heading = route.peek()[0] && root.querySelector('h1')?.textContent;
    const title = heading ? `${heading} · ${t('app.name')}` : t('app.title');
    if (document.title !== title) document.title = title;
  };
  new MutationObserver(retitle).observe(root, { childList: true, characterData: true, subtree: true });
}
