import { signal } from '@preact/signals';
import { engine } from '../engine/client';

/** `partly` is for when games work offline, but some large parts have not been fetched. */
export const offlineState = signal<'unavailable' | 'preparing' | 'partly' | 'ready' | 'update' | 'otherTabs'>(
  'unavailable',
);
/** What those parts would take to fetch. */
export const missingBytes = signal(0);
/** Whether the last try to fetch them has failed. */
export const hasFetchFailed = signal(false);

let registration: ServiceWorkerRegistration | undefined;
let largeParts: 'preparing' | 'partly' | 'ready' = 'preparing';

function ask(worker: ServiceWorker | null | undefined, message: 'take over' | 'count' | 'fetch all'): Promise<unknown> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    worker?.postMessage(message, [port2]);
  });
}

function show(): void {
  const { active, waiting, installing } = registration ?? {};
  if (active) offlineState.value = waiting ? 'update' : largeParts;
  else offlineState.value = (installing ?? waiting) ? 'preparing' : 'unavailable';
}

function isSavingData(): boolean {
  return 'connection' in navigator && (navigator.connection as { saveData?: boolean } | undefined)?.saveData === true;
}

function noteMissing(bytes: unknown): void {
  missingBytes.value = Number(bytes);
  largeParts = bytes ? 'partly' : 'ready';
  if (offlineState.peek() !== 'otherTabs') show();
}

export function fetchLargeParts(): void {
  largeParts = 'preparing';
  show();
  void ask(registration?.active, 'fetch all').then((bytes) => {
    hasFetchFailed.value = Boolean(bytes);
    noteMissing(bytes);
  });
}

function refresh(): void {
  show();
  for (const worker of [registration?.installing, registration?.waiting]) {
    worker?.addEventListener('statechange', refresh);
  }
  void ask(registration?.active, 'count').then((bytes) =>
    bytes && !isSavingData() ? fetchLargeParts() : noteMissing(bytes),
  );
}

/** Starts caching, or looks for a new version. */
async function register(): Promise<void> {
  try {
    if (registration?.active) await registration.update();
    else registration = await navigator.serviceWorker.register('./service-worker.js');
  } catch (error) {
    console.warn(error);
    registration ??= await navigator.serviceWorker.getRegistration().catch(() => undefined);
  }
  registration?.addEventListener('updatefound', refresh);
  refresh();
}

/** Fetches the engine, which the first game needs, and then has everything else cached in the background. */
export async function prepareOffline(): Promise<void> {
  // Over plain HTTP there are no service workers.
  const canCache = 'serviceWorker' in navigator && import.meta.env.PROD;
  if (canCache) offlineState.value = largeParts = navigator.serviceWorker.controller ? 'ready' : 'preparing';
  await engine.ask('load').catch(console.warn);
  if (!canCache) return;
  // A download that a lost connection cut short is tried again.
  addEventListener('online', () => void register());
  document.addEventListener('visibilitychange', () => document.hidden || void register());
  await register();
}

export function update(): void {
  navigator.serviceWorker.oncontrollerchange = () => location.reload();
  void ask(registration?.waiting, 'take over').then(() => (offlineState.value = 'otherTabs'));
}
