const KEY = 'mekong-message';

/** As much of `BroadcastChannel` as the app uses, for Safari before 15.4. Other tabs hear of each change to storage. */
export class StorageChannel {
  onmessage: ((event: { data: unknown }) => void) | null = null;

  constructor(private readonly name: string) {
    addEventListener('storage', ({ key, newValue }) => {
      if (key === `${KEY} ${name}` && newValue) this.onmessage?.({ data: JSON.parse(newValue) });
    });
  }

  postMessage(data: unknown): void {
    try {
      localStorage.setItem(`${KEY} ${this.name}`, JSON.stringify(data));
      localStorage.removeItem(`${KEY} ${this.name}`);
    } catch {
      // The other tabs catch up when they are next shown.
    }
  }
}
