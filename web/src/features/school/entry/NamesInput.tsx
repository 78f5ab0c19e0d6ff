import '../tournaments.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { listedTwice, readNames, type NameList, type Player } from '../../../platform/wasm/events';
import { Alert } from '../../../ui/Alert';
import { FileButton } from '../../../ui/FileButton';
import { t } from '../../../ui/i18n';
import { Icon } from '../../../ui/Icon';
import { Switch } from '../../../ui/Switch';
import { text } from '../text';
import './entry.css';
import { NamesPreview } from './NamesPreview';
import { loadFile, playersOf, type Source } from './sources';

const NONE: never[] = [];

interface Props {
  /** Those who have entered already. */
  known?: Player[];
  /** Lists that can be taken with one tap, such as a teacher's classes. */
  offered?: Source[];
  onChange: (players: Player[]) => void;
}

interface SourcesProps {
  sources: Source[];
  /** Whether their columns are known, so that only the names need be shown. */
  isPlain?: boolean;
  onChange: (sources: Source[]) => void;
}

function Sources({ sources, isPlain, onChange }: SourcesProps): JSX.Element {
  const set = (at: number, changed: Partial<Source>): void =>
    onChange(sources.map((source, other) => (other === at ? { ...source, ...changed } : source)));
  return (
    <>
      {sources.map(({ name, list, isTaken }, at) => (
        <div key={at} class="card names-source">
          <Switch
            label={name}
            about={text('players', { count: playersOf(list).length })}
            on={isTaken}
            onChange={(isTaken) => set(at, { isTaken })}
          />
          {isTaken && <NamesPreview list={list} isPlain={isPlain} onChange={(list) => set(at, { list })} />}
        </div>
      ))}
    </>
  );
}

function Warnings({ known, players }: { known: Player[]; players: Player[] }): JSX.Element {
  const repeats = [...listedTwice([...known, ...players])].flatMap((at) => players[at - known.length]?.name ?? []);
  const names = [...new Set(repeats)];
  const date = players.find((player) => /^\d{4}-\d\d-\d\d$/.test(player.class));
  return (
    <>
      {names.length > 0 && (
        <p class="warning">
          {text('list.repeated', { names: names.slice(0, 10).join(', ') + (names.length > 10 ? ', …' : '') })}
        </p>
      )}
      {date && <p class="warning">{text('list.dates', { name: date.name, date: date.class })}</p>}
    </>
  );
}

/** Takes names that are typed, pasted or in a file, and shows what was read. */
export function NamesInput({ known = NONE, offered = NONE, onChange }: Props): JSX.Element {
  const [typed, setTyped] = useState({ names: '', isFile: false });
  const [list, setList] = useState<NameList>();
  const [classes, setClasses] = useState(offered);
  const [sheets, setSheets] = useState<Source[]>([]);
  const [problem, setProblem] = useState<string>();
  const [isLoading, setLoading] = useState(false);
  const [wantsMore, setWantsMore] = useState(false);
  const players = useMemo(() => {
    const taken = [...classes, ...sheets].filter(({ isTaken }) => isTaken).map((source) => source.list);
    return [...(list ? [list] : []), ...taken].flatMap(playersOf);
  }, [list, classes, sheets]);
  useLayoutEffect(() => setClasses(offered), [offered]);
  useLayoutEffect(() => onChange(players), [players, onChange]);

  const read = (names: string, isFile: boolean): void => {
    const found = readNames(names);
    setTyped({ names, isFile });
    setList('kind' in found ? undefined : found);
    setProblem('kind' in found && names.trim() ? text(`list.${found.kind}`, found) : undefined);
  };
  // A file takes the place of the one before.
  const load = async (file: File): Promise<void> => {
    setLoading(true);
    const loaded = await loadFile(file);
    setLoading(false);
    if ('problem' in loaded) {
      setProblem(loaded.problem);
      return;
    }
    setProblem(undefined);
    setSheets('sheets' in loaded ? loaded.sheets : []);
    if ('names' in loaded || typed.isFile) read('names' in loaded ? loaded.names : '', true);
  };
  const offers = <Sources sources={classes} isPlain onChange={setClasses} />;
  if (!wantsMore && !typed.names && sheets.length === 0 && classes.some(({ isTaken }) => isTaken)) {
    return (
      <>
        {offers}
        <button class="link" onClick={() => setWantsMore(true)}>
          {text('list.more')}
        </button>
      </>
    );
  }
  const isRead = list !== undefined || players.length > 0;
  return (
    <>
      {offers}
      <label class="labelled">
        <small>{text('list')}</small>
        <textarea
          class="field names"
          wrap="off"
          spellcheck={false}
          placeholder={text('list.hint')}
          value={typed.names}
          onInput={(event) => read(event.currentTarget.value, false)}
        />
      </label>
      <FileButton class="button" disabled={isLoading} onFiles={([file]) => file && void load(file)}>
        <Icon name="file" />
        {isLoading ? t('server.loading') : text('list.load')}
      </FileButton>
      <Alert>{problem}</Alert>
      <p class={isRead ? '' : 'unseen'} role="status">
        {isRead && <strong>{text('list.read', { count: players.length })}</strong>}
        {isRead && <small>{text('list.check')}</small>}
      </p>
      <Warnings known={known} players={players} />
      {list && <NamesPreview list={list} onChange={setList} />}
      <Sources sources={sheets} onChange={setSheets} />
    </>
  );
}
