import { signal } from '@preact/signals';

/** How long the app waits for a database that does not answer. */
const PATIENCE = 3000;
const RETRY_EVERY = 10_000;

/** Values that live in memory, and are written through to one store of the database. */
interface Mirror {
  /** By the ids of those that are yet to be written. */
  unsaved: ReadonlySet<string> | ReadonlyMap<string, unknown>;
  write: (id: string) => Promise<void>;
  readAll: () => Promise<void>;
}

/** Runs a store's work in order. A write that fails is tried again and again, so nothing is lost once there is room. */
export class WriteQueue {
  /** Whether the last attempt to use the database worked. */
  readonly isSaving = signal(true);
  private last = Promise.resolve();

  constructor(private readonly mirror: Mirror) {}

  run(work: () => Promise<void>): Promise<void> {
    return (this.last = this.last.then(work).catch((error: unknown) => {
      console.warn(error);
      this.isSaving.value = false;
    }));
  }

  reread(): Promise<void> {
    return this.run(async () => {
      await this.mirror.readAll();
      if (this.mirror.unsaved.size === 0) this.isSaving.value = true;
    });
  }

  writeUnsaved(): void {
    const { unsaved, write } = this.mirror;
    if (unsaved.size === 0) return;
    void this.run(async () => {
      for (const id of [...unsaved.keys()]) await write(id);
      this.isSaving.value = true;
    });
  }

  /** Reads the store, and keeps in step with it from then on. */
  async load(): Promise<void> {
    document.addEventListener('visibilitychange', () => {
      this.writeUnsaved();
      // A tab that was frozen or kept for the Back button has missed the other tabs' messages.
      if (!document.hidden) void this.reread();
    });
    setInterval(() => this.writeUnsaved(), RETRY_EVERY);
    this.isSaving.value = false;
    await Promise.race([this.reread(), new Promise((resolve) => setTimeout(resolve, PATIENCE))]);
  }
}
