import { signal } from '@preact/signals';
import { engine } from '../engine/client';

export const offlineState = signal<'unavailable' | 'preparing' | 'ready' | 'update' | 'otherTabs'>('unavailable');

let registration: ServiceWorkerRegistration | undefined;

function refresh(): void {
  const { active, waiting, installing } = registration ?? {};
  if (active) offlineState.value = waiting ? 'update' : 'ready';
  else offlineState.value = (installing ?? waiting) ? 'preparing' : 'unavailable';
  for (const worker of [installing, waiting]) worker?.addEventListener('statechange', refresh);
}

/** Starts caching, or looks for a new version. */
async function register(): Promise<void> {
  try {
    if (registration?.active) await registration.update();
    else registration = await navigator.serviceWorker.register('./service-worker.js');
    registration.addEventListener('updatefound', refresh);
    refresh();
  } catch (error) {
    console.warn(error);
    if (!navigator.serviceWorker.controller) offlineState.value = 'unavailable';
  }
}

/** Fetches the engine, which the first game needs, and then has everything else cached in the background. */
export async function prepareOffline(): Promise<void> {
  // Over plain HTTP there are no service workers.
  const canCache = 'serviceWorker' in navigator && import.meta.env.PROD;
  if (canCache) offlineState.value = navigator.serviceWorker.controller ? 'ready' : 'preparing';
  await engine.ask('load').catch(console.warn);
  if (!canCache) return;
  // A download that a lost connection cut short is tried again.
  addEventListener('online', () => void register());
  document.addEventListener('visibilitychange', () => document.hidden || void register());
  await register();
}

export function update(): void {
  const channel = new MessageChannel();
  channel.port1.onmessage = () => (offlineState.value = 'otherTabs');
  navigator.serviceWorker.oncontrollerchange = () => location.reload();
  registration?.waiting?.postMessage('take over', [channel.port2]);
}
