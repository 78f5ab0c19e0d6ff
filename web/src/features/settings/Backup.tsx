import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { readBackup } from '../../data/backup/file';
import { backupOf, restorePlayers } from '../../data/backup/players';
import { parts, type Restored } from '../../data/backup/restore';
import { owner, owners, type Owner } from '../../data/owner';
import { download } from '../../platform/deliver';
import { FileButton } from '../../ui/FileButton';
import { catalog } from '../../ui/i18n';
import type { Values } from '../../ui/i18n/format';
import { Icon } from '../../ui/Icon';
import { playerName } from '../../ui/Portrait';
import type english from './messages/en.json';

type Key = keyof typeof english;
/** Kept as keys, because a restore may bring another language with it. */
type Sentence = [key: Key, values?: Values];

const message = catalog<Key>(import.meta.glob('./messages/*.json', { query: '?url', import: 'default', eager: true }));

async function save(players: readonly Owner[]): Promise<Sentence[]> {
  return download(await backupOf(players)) ? [['saved']] : [];
}

async function bringBack(file: File, outdated?: 'copies'): Promise<Sentence[]> {
  const saved = await readBackup(file, parts);
  if (typeof saved === 'string') return [[`refused.${saved}`]];
  const [restored, players] = await restorePlayers(saved, outdated);
  const brought = (Object.entries(restored) as [keyof Restored, number][]).filter(([, count]) => count > 0);
  const sentences = brought.map(([what, count]): Sentence => [`restored.${what}`, { count }]);
  if (sentences.length === 0) return [['restored.nothing']];
  const isOwn = players.every(({ id }) => id === owner.peek().id);
  return isOwn ? sentences : [['restored.for', { names: players.map(playerName).join(', ') }], ...sentences];
}

export function Backup(): JSX.Element {
  const [said, setSaid] = useState<Sentence[]>([]);
  const lastFile = useRef<File>();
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
  const open = (file: File, outdated?: 'copies'): void => {
    lastFile.current = file;
    run(() => bringBack(file, outdated), 'failed.restore');
  };
  return (
    <section class="group">
      <h2>{message('title')}</h2>
      <small>{message('about')}</small>
      <div class="buttons">
        <button class="button" onClick={() => run(() => save([owner.value]), 'failed.save')}>
          <Icon name="download" />
          {message('save')}
        </button>
        <FileButton class="button" onFiles={([file]) => file && open(file)}>
          <Icon name="file" />
          {message('restore')}
        </FileButton>
      </div>
      {owners.value.length > 1 && (
        <button class="button" onClick={() => run(() => save(owners.value), 'failed.save')}>
          <Icon name="people" />
          {message('saveAll', { count: owners.value.length })}
        </button>
      )}
      <p class={said.length > 0 ? 'warning' : ''} role="status" ref={status}>
        {said.map(([key, values]) => message(key, values)).join(' ')}
      </p>
      {said.some(([key]) => key === 'restored.deleted') && (
        <button class="link" onClick={() => lastFile.current && open(lastFile.current, 'copies')}>
          {message('undelete')}
        </button>
      )}
    </section>
  );
}
