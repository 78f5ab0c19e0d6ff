import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ChangeStep } from '../../data/tournaments/saved';
import type { Change } from '../../platform/wasm/events';
import { Alert } from '../../ui/Alert';
import { Sheet } from '../../ui/Sheet';
import { Switch } from '../../ui/Switch';
import { joinedSteps, take } from './changes';
import { teamsOf } from './entry/sections';
import { Terms } from './entry/Terms';
import { TextField } from './fields';
import { text } from './text';
import { useAttempt } from './useAttempt';
import type { Section, Shown } from './views';

interface Props {
  sections: Section[];
  shown: Shown;
  onClose: () => void;
}

/** The format is that of the sections shown. All else is the whole tournament's. */
export function SettingsSheet({ sections, shown, onClose }: Props): JSX.Element {
  const { first, place } = shown;
  const [before] = useState(first);
  const [settings, setSettings] = useState(before.settings);
  const [format, setFormat] = useState(before.format);
  const [regulations, setRegulations] = useState(before.regulations);
  const [refusal, settle] = useAttempt(onClose);
  const rename = (name: string): void =>
    setSettings({ ...settings, sections: settings.sections.map((old, at) => (at === place ? name : old)) });
  const save = (): void => {
    // Each section gets a change of its own, since views are cached by their last change.
    const forEach = (targets: Section[], change: Change): ChangeStep[] =>
      targets.map(({ index }) => ({ section: index, change: { ...change } }));
    const own = settings === before.settings ? [] : [{ settings }];
    const changes = [
      ...(format === before.format ? [] : forEach(shown.sections, { kind: 'reformat', format })),
      ...(regulations === before.regulations ? [] : forEach(sections, { kind: 'regulate', regulations })),
    ];
    settle(take(first.saved.id, ...own, ...joinedSteps(changes, 1 - own.length)));
  };
  return (
    <Sheet title={text('settings')} onClose={onClose}>
      <TextField label={text('name')} value={settings.name} onChange={(name) => setSettings({ ...settings, name })} />
      {sections.length > 1 && place !== 'all' && (
        <TextField label={text('section')} value={settings.sections[place] ?? ''} onChange={rename} />
      )}
      <Terms
        players={Math.max(...shown.sections.map(({ standings }) => standings.length))}
        paired={Math.max(...shown.sections.map(({ rounds }) => rounds.length))}
        teams={teamsOf(sections.flatMap(({ players }) => players))}
        {...{ format, settings, regulations, setFormat, setSettings, setRegulations }}
      />
      {format.kind === 'swiss' && before.regulations.unplayed === 'own-score' && (
        <div class="card">
          <Switch
            label={text('capped')}
            about={text('capped.about')}
            on={regulations.unplayed === 'capped'}
            onChange={(on) => setRegulations({ ...regulations, unplayed: on ? 'capped' : 'own-score' })}
          />
        </div>
      )}
      <Alert>{refusal}</Alert>
      <button class="button primary" disabled={!settings.name.trim()} onClick={save}>
        {text('save')}
      </button>
    </Sheet>
  );
}
