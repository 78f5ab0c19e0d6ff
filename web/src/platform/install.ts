import { signal } from '@preact/signals';
import { isInApp, isInstalled, isIos } from './device';

/** The browser's own offer, which is held back until a good moment. */
const offer = signal<(Event & { prompt(): Promise<unknown> }) | undefined>(undefined);

addEventListener('beforeinstallprompt', (event) => {
  event.preventDefault();
  offer.value = event as typeof offer.value;
});
const hasJustInstalled = signal(false);
addEventListener('appinstalled', () => {
  offer.value = undefined;
  hasJustInstalled.value = true;
});

/** Over plain HTTP only iOS gains anything by it. */
export function mayInstall(): boolean {
  return !isInstalled() && !hasJustInstalled.value && (isSecureContext || isIos());
}

/** How the app can be put on the home screen: by the browser's offer, or by hand on iOS. */
export function wayToInstall(): 'offer' | 'ios' | undefined {
  if (isInstalled() || isInApp()) return undefined;
  return offer.value ? 'offer' : isIos() ? 'ios' : undefined;
}

export function install(): void {
  offer.peek()?.prompt().catch(console.warn);
  // An offer can be shown only once.
  offer.value = undefined;
}
