import { effect, signal } from '@preact/signals';
import { settings } from '../data/settings';

/** Keeps the page, and the browser's bar above it, in the chosen theme. */
export function followTheme(): void {
  const query = matchMedia('(prefers-color-scheme: dark)');
  const systemIsDark = signal(query.matches);
  query.addEventListener('change', () => (systemIsDark.value = query.matches));
  effect(() => {
    const { theme } = settings.value;
    const root = document.documentElement;
    root.classList.toggle('dark', theme === 'system' ? systemIsDark.value : theme === 'dark');
    const background = getComputedStyle(root).getPropertyValue('--page');
    document.querySelector('meta[name=theme-color]')?.setAttribute('content', background);
  });
}
