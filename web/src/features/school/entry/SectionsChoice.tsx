import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Player } from '../../../platform/wasm/events';
import { Choice } from '../../../ui/Choice';
import { TextField } from '../fields';
import { text } from '../text';
import { merged, split, splits, type Group, type Split } from './sections';

interface Props {
  players: Player[];
  onChange: (sections: Group[]) => void;
}

function usualName(name: string, by: Split): string {
  if (!name) return by === 'none' ? '' : text('split.others');
  if (by === 'age') return text('split.aged', { name });
  return /^\p{Nd}/u.test(name) ? text('split.classed', { name }) : name;
}

export function SectionsChoice({ players, onChange }: Props): JSX.Element | null {
  const [wanted, setWanted] = useState<Split>('none');
  const [limits, setLimits] = useState('');
  const [names, setNames] = useState<ReadonlyMap<string, string>>(new Map());

  const count = (by: Split): number => split(players, by, '').length;
  const offered = splits.filter(
    (by) => by === 'none' || (count(by) > 1 && (by !== 'year' || count(by) < count('class'))),
  );
  const by = offered.includes(wanted) ? wanted : 'none';
  const groups = useMemo(() => {
    return split(players, by, limits).map((group) => ({ ...group, name: usualName(group.name, by) }));
  }, [players, by, limits]);
  useEffect(
    () => onChange(merged(groups.map((group) => ({ ...group, name: names.get(group.name)?.trim() || group.name })))),
    [groups, names, onChange],
  );

  if (offered.length === 1) return null;
  return (
    <>
      <Choice
        look="titled"
        label={text('split')}
        value={by}
        options={offered.map((value) => ({ value, label: text(`split.${value}`) }))}
        onChange={setWanted}
      />
      {by === 'age' && <TextField label={text('split.limits')} value={limits} onChange={setLimits} />}
      {by !== 'none' && (
        <>
          <div class="section-names">
            {groups.map(({ name, players }) => (
              <TextField
                key={name}
                label={`${name} · ${text('players', { count: players.length })}`}
                value={names.get(name) ?? name}
                onChange={(other) => setNames(new Map(names).set(name, other))}
              />
            ))}
          </div>
          <small>{text('split.about')}</small>
        </>
      )}
    </>
  );
}
