/** Provides what the app uses and the oldest browsers lack. It must be imported before anything else. */
import { StorageChannel } from './channel';
import { provideDialog } from './dialog';

function provide(target: object, name: string, value: unknown): void {
  if (!(name in target)) Object.defineProperty(target, name, { value, writable: true, configurable: true });
}

function at(this: ArrayLike<unknown>, index: number): unknown {
  return this[index < 0 ? this.length + index : index];
}

/** Before Chrome 90, a listener stays when its signal is aborted. */
function provideListenerSignals(): void {
  let isKnown = false as boolean;
  const probe = Object.defineProperty({}, 'signal', { get: () => void (isKnown = true) });
  new AbortController().signal.addEventListener('abort', null as never, probe);
  if (isKnown) return;
  // eslint-disable-next-line @typescript-eslint/unbound-method -- It is called on its target below.
  const add = EventTarget.prototype.addEventListener;
  EventTarget.prototype.addEventListener = function (this: EventTarget | undefined, type, listener, options) {
    const [target, signal] = [this ?? window, typeof options === 'object' ? options.signal : undefined];
    if (signal?.aborted) return;
    add.call(target, type, listener, options);
    signal?.addEventListener('abort', () => target.removeEventListener(type, listener, options));
  };
}

for (const { prototype } of [Array, String, Object.getPrototypeOf(Uint8Array) as typeof Array]) {
  provide(prototype, 'at', at);
}
provide(Object, 'hasOwn', (object: object, key: string) => Object.prototype.hasOwnProperty.call(object, key));
if (typeof BroadcastChannel === 'undefined') Object.assign(window, { BroadcastChannel: StorageChannel });
provideListenerSignals();
provideDialog();
