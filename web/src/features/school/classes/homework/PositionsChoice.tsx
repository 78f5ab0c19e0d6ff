import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { MiniBoard } from '../../../../chess/board/MiniBoard';
import { moveText } from '../../../../chess/notation/MoveText';
import { studiesOf, type SavedStudy } from '../../../../data/studies/store';
import type { Study } from '../../../../data/studies/study';
import type { HomeworkTask, SetPosition } from '../../../../platform/api/generated';
import { familyOf, readMove, viewPosition } from '../../../../platform/rules';
import { dateText, timeText } from '../../../../ui/i18n/date';
import { paths } from '../../../../ui/route';
import { Switch } from '../../../../ui/Switch';
import { Select, TextField } from '../../fields';
import { text } from '../text';
import { positionAt, problemsIn } from './problems';

const MOST_POSITIONS = 30;
const MOST_OFFERED = 120;

type Task = Extract<HomeworkTask, { kind: 'positions' }>;

function titleOf({ study: { tags }, updatedAt }: SavedStudy): string {
  const names = tags.filter(([name, value]) => ['Event', 'White', 'Black'].includes(name) && value !== '?');
  return [...names.map(([, value]) => value), `${dateText(updatedAt)} ${timeText(updatedAt)}`].join(' · ');
}

/** A study whose moves cannot be played has none. */
function offeredBy(study: Study | undefined, showsAll: boolean): SetPosition[] {
  const problems = study ? problemsIn(study).filter(({ isMarked }) => isMarked || showsAll) : [];
  try {
    return problems.slice(0, MOST_OFFERED).map(({ at }) => positionAt(study as Study, at));
  } catch {
    return [];
  }
}

function Preview({ position: { variant, fen, moves } }: { position: SetPosition }): JSX.Element {
  const [{ pieces, turn }, solution] = useMemo(() => {
    const readings = moves.map((uci, ply) => readMove({ variant, fen, actions: moves.slice(0, ply) }, uci));
    const written = readings.map((reading) => ('move' in reading ? moveText(reading.move) : '?'));
    return [viewPosition({ variant, fen, actions: [] }), written.join(' ')] as const;
  }, [variant, fen, moves]);
  return (
    <>
      <span>{solution}</span>
      <MiniBoard family={familyOf(variant)} pieces={pieces} orientation={turn} />
    </>
  );
}

/** Takes positions from one study after another. Those that have been ticked stay. */
export function PositionsChoice({ task, onChange }: { task: Task; onChange: (task: Task) => void }): JSX.Element {
  const studies = studiesOf();
  useEffect(() => void studies.load(), [studies]);
  const all = [...studies.items.value.values()].sort((a, b) => b.updatedAt - a.updatedAt);
  const [id, setId] = useState<string>();
  const [showsAll, setShowsAll] = useState(false);
  const saved = all.find((one) => one.id === id) ?? all[0];
  const offered = useMemo(() => offeredBy(saved?.study, showsAll), [saved, showsAll]);

  const keyOf = (position: SetPosition): string => `${position.fen} ${position.moves.join()}`;
  const picked = new Set(task.positions.map(keyOf));
  const elsewhere = task.positions.filter((one) => !offered.some((other) => keyOf(other) === keyOf(one)));
  const toggle = (position: SetPosition): void => {
    const others = task.positions.filter((one) => keyOf(one) !== keyOf(position));
    onChange({ ...task, positions: picked.has(keyOf(position)) ? others : [...others, position] });
  };
  return (
    <>
      <small>{text('positions.about')}</small>
      <a class="button" href={paths.newAnalysis}>
        {text('positions.make')}
      </a>
      {saved && (
        <>
          <TextField
            label={text('positions.title')}
            value={task.title}
            onChange={(title) => onChange({ ...task, title: title.slice(0, 100) })}
          />
          <Select
            label={text('positions.study')}
            value={saved.id}
            options={all.map((one) => [one.id, titleOf(one)] as const)}
            onChange={setId}
          />
          <div class="card">
            <Switch label={text('positions.all')} on={showsAll} onChange={setShowsAll} />
          </div>
          {offered.length === 0 && <p class="warning">{text('positions.none')}</p>}
          <div class="position-grid">
            {[...elsewhere, ...offered].map((position, place) => (
              <label key={place} class="card">
                <input
                  type="checkbox"
                  checked={picked.has(keyOf(position))}
                  disabled={!picked.has(keyOf(position)) && picked.size >= MOST_POSITIONS}
                  onChange={() => toggle(position)}
                />
                <Preview position={position} />
              </label>
            ))}
          </div>
        </>
      )}
    </>
  );
}
