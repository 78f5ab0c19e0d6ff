import type { ComponentChildren, JSX } from 'preact';
import { AccountNotice } from '../ui/AccountNotice';
import { t } from '../ui/i18n';
import { Icon } from '../ui/Icon';
import { LanguageWarning } from '../ui/LanguageChoice';
import { paths } from '../ui/route';
import { StorageWarning } from '../ui/StorageWarning';
import './tabs.css';

const tabs = [
  { name: 'start', icon: 'board', label: 'nav.play' },
  { name: 'games', icon: 'history', label: 'nav.games' },
  { name: 'leaderboard', icon: 'cup', label: 'nav.leaderboard' },
  { name: 'learn', icon: 'book', label: 'nav.learn' },
  { name: 'settings', icon: 'sliders', label: 'nav.settings' },
] as const;

export type Tab = (typeof tabs)[number]['name'];

interface Props {
  current: Tab;
  children: ComponentChildren;
}

/** The frame of every screen but the game. */
export function Tabs({ current, children }: Props): JSX.Element {
  return (
    <div class="tabbed">
      <nav aria-label={t('nav.label')}>
        {tabs.map(({ name, icon, label }) => (
          <a key={name} href={paths[name]} aria-current={name === current ? 'page' : undefined}>
            <Icon name={icon} />
            {t(label)}
          </a>
        ))}
      </nav>
      <main class="page">
        <LanguageWarning />
        <StorageWarning />
        <AccountNotice />
        {children}
      </main>
    </div>
  );
}
