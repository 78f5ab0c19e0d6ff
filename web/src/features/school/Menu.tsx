import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Step } from '../../data/tournaments/saved';
import { Alert } from '../../ui/Alert';
import { t } from '../../ui/i18n';
import type { IconName } from '../../ui/Icon';
import { closeAnd, Question } from '../../ui/Question';
import { paths, replaceScreen } from '../../ui/route';
import { RowButton } from '../../ui/RowButton';
import { Sheet } from '../../ui/Sheet';
import { gamesEndedByDeleting, remove, take } from './changes';
import { Terms } from './entry/Terms';
import { TextField } from './fields';
import { exportGames, exportStandings, saveToFile } from './files';
import { text } from './text';
import { useAttempt } from './useAttempt';
import type { Section } from './views';

interface Props {
  section: Section;
  onClose: () => void;
}

function SettingsSheet({ section, onClose }: Props): JSX.Element {
  const { saved, index, rounds, standings } = section;
  const [settings, setSettings] = useState(section.settings);
  const [format, setFormat] = useState(section.format);
  const [refusal, settle] = useAttempt(onClose);
  const rename = (name: string): void =>
    setSettings({ ...settings, sections: settings.sections.map((old, at) => (at === index ? name : old)) });
  const save = (): void => {
    const steps: Step[] = settings === section.settings ? [] : [{ settings }];
    if (format !== section.format) steps.push({ section: index, change: { kind: 'reformat', format } });
    settle(take(saved.id, ...steps));
  };
  return (
    <Sheet title={text('settings')} onClose={onClose}>
      <TextField label={text('name')} value={settings.name} onChange={(name) => setSettings({ ...settings, name })} />
      {settings.sections.length > 1 && (
        <TextField label={text('section')} value={settings.sections[index] ?? ''} onChange={rename} />
      )}
      <Terms players={standings.length} paired={rounds.length} {...{ format, settings, setFormat, setSettings }} />
      <Alert>{refusal}</Alert>
      <button class="button primary" disabled={!settings.name.trim()} onClick={save}>
        {text('save')}
      </button>
    </Sheet>
  );
}

function DeleteSheet({ section: { saved, settings }, onClose }: Props): JSX.Element {
  const count = gamesEndedByDeleting(saved).length;
  const about = [text('delete.about'), count > 0 && text('delete.running', { count })].filter(Boolean).join('\n');
  const confirm = (): void => {
    replaceScreen(paths.tournaments);
    remove(saved);
  };
  return <Question title={settings.name} text={about} answers={[[text('delete'), confirm]]} close={onClose} />;
}

export function Menu({ sections, section, onClose }: Props & { sections: Section[] }): JSX.Element {
  const [inner, setInner] = useState<'settings' | 'delete'>();
  if (inner === 'settings') return <SettingsSheet section={section} onClose={onClose} />;
  if (inner === 'delete') return <DeleteSheet section={section} onClose={onClose} />;

  const entry = (icon: IconName, label: string, act: () => void): JSX.Element => (
    <RowButton icon={icon} label={label} onClick={closeAnd(onClose, act)} />
  );
  const projector = paths.tournament(section.saved.id, section.index, 'projector');
  return (
    <Sheet title={t('game.menu')} onClose={onClose}>
      <div class="rows card">
        {entry('screen', text('projector'), () => location.assign(projector))}
        {entry('file', text('file.save'), () => saveToFile(section.saved))}
        {entry('download', text('export.standings'), () => exportStandings(sections))}
        {entry('download', text('export.games'), () => exportGames(sections))}
        <RowButton icon="sliders" label={text('settings')} onClick={() => setInner('settings')} />
        <RowButton icon="bin" label={text('delete')} onClick={() => setInner('delete')} />
      </div>
    </Sheet>
  );
}
