import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { readBackup, writeBackup } from '../../data/backup/file';
import { contentsOf, parts, restore, type Restored } from '../../data/backup/restore';
import { owner } from '../../data/owner';
import { download, fileName } from '../../platform/deliver';
import { FileButton } from '../../ui/FileButton';
import { catalog } from '../../ui/i18n';
import { Icon } from '../../ui/Icon';
import type english from './messages/en.json';

type Key = keyof typeof english;
/** Kept as keys, because a restore may bring another language with it. */
type Sentence = [key: Key, count?: number];

const message = catalog<Key>(import.meta.glob('./messages/*.json', { query: '?url', import: 'default', eager: true }));

async function save(): Promise<Sentence[]> {
  download(
    new File([writeBackup(await contentsOf(owner.value))], fileName('mekong-backup', 'json'), {
      type: 'application/json',
    }),
  );
  return [['saved']];
}

async function bringBack(file: File): Promise<Sentence[]> {
  const contents = await readBackup(file, parts);
  if (typeof contents === 'string') return [[`refused.${contents}`]];
  const restored = await restore(owner.value, contents);
  const brought = (Object.entries(restored) as [keyof Restored, number][]).filter(([, count]) => count > 0);
  return brought.length > 0 ? brought.map(([what, count]) => [`restored.${what}`, count]) : [['restored.nothing']];
}

export function Backup(): JSX.Element {
  const [said, setSaid] = useState<Sentence[]>([]);
  const status = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    if (said.length > 0) status.current?.scrollIntoView({ block: 'center' });
  }, [said]);
  const isBusy = said[0]?.[0] === 'working';
  const run = (work: () => Promise<Sentence[]>, failure: Key): void => {
    if (isBusy) return;
    setSaid([['working']]);
    work().then(setSaid, (error: unknown) => {
      console.warn(error);
      setSaid([[failure]]);
    });
  };
  return (
    <section class="group">
      <h2>{message('title')}</h2>
      <small>{message('about')}</small>
      <div class="buttons">
        <button class="button" onClick={() => run(save, 'failed.save')}>
          <Icon name="download" />
          {message('save')}
        </button>
        <FileButton class="button" onFiles={([file]) => file && run(() => bringBack(file), 'failed.restore')}>
          <Icon name="file" />
          {message('restore')}
        </FileButton>
      </div>
      <p class={said.length > 0 ? 'warning' : ''} role="status" ref={status}>
        {said.map(([key, count = 0]) => message(key, { count })).join(' ')}
      </p>
    </section>
  );
}
