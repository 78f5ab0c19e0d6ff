import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { loadRecords } from '../../../platform/records/bundle';
import { playersByRow, readNames, type NameList, type Player } from '../../../platform/wasm/events';
import { decodeFile } from '../../../platform/wasm/records';
import { Alert } from '../../../ui/Alert';
import { FileButton } from '../../../ui/FileButton';
import { t } from '../../../ui/i18n';
import { Icon } from '../../../ui/Icon';
import { text } from '../text';
import { NamesPreview } from './NamesPreview';

const MOST_BYTES = 2_000_000;

interface Props {
  /** Those who have entered already. */
  known?: Player[];
  onChange: (players: Player[]) => void;
}

function repeatedNames(players: Player[], known: Player[]): string[] {
  const key = (player: Player): string => JSON.stringify([player.name, player.class, player.school]);
  const seen = new Set(known.map(key));
  const isRepeat = (player: Player): boolean => seen.size === seen.add(key(player)).size;
  return [...new Set(players.filter(isRepeat).map(({ name }) => name))];
}

/** Takes names that are typed, pasted or in a file, and shows what was read. */
export function NamesInput({ known = [], onChange }: Props): JSX.Element {
  const [typed, setTyped] = useState('');
  const [list, setList] = useState<NameList>();
  const [problem, setProblem] = useState<string>();
  const byRow = useMemo(() => (list ? playersByRow(list) : []), [list]);
  const players = useMemo(() => byRow.filter((player) => player !== undefined), [byRow]);
  useLayoutEffect(() => onChange(players), [players, onChange]);

  const read = (names: string): void => {
    const found = readNames(names);
    setTyped(names);
    setList('kind' in found ? undefined : found);
    setProblem('kind' in found && names.trim() ? text(`list.${found.kind}`, found) : undefined);
  };
  const load = async (file: File): Promise<void> => {
    if (file.size > MOST_BYTES) {
      setProblem(text('list.too-large'));
      return;
    }
    if (!(await loadRecords())) {
      setProblem(t('app.loadFailed'));
      return;
    }
    const bytes = await file.arrayBuffer().catch(() => undefined);
    const names = bytes && decodeFile(new Uint8Array(bytes));
    if (names?.trim()) read(names);
    else setProblem(text(names === undefined ? 'list.not-text' : 'list.empty'));
  };
  const repeated = repeatedNames(players, known);
  return (
    <>
      <label class="labelled">
        <small>{text('list')}</small>
        <textarea
          class="field names"
          wrap="off"
          spellcheck={false}
          placeholder={text('list.hint')}
          value={typed}
          onInput={(event) => read(event.currentTarget.value)}
        />
      </label>
      <FileButton class="button" onFiles={([file]) => file && void load(file)}>
        <Icon name="file" />
        {text('list.load')}
      </FileButton>
      <Alert>{problem}</Alert>
      <p class={list ? '' : 'unseen'} role="status">
        {list && <strong>{text('list.read', { count: players.length })}</strong>}
        {list && <small>{text('list.check')}</small>}
      </p>
      {list && <NamesPreview list={list} byRow={byRow} onChange={setList} />}
      {repeated.length > 0 && (
        <p class="warning">{text('list.repeated', { names: repeated.slice(0, 5).join(', ') })}</p>
      )}
    </>
  );
}
