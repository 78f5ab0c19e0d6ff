import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../ui/i18n';
import type { IconName } from '../../ui/Icon';
import { closeAnd, Question } from '../../ui/Question';
import { paths, replaceScreen } from '../../ui/route';
import { RowButton } from '../../ui/RowButton';
import { Sheet } from '../../ui/Sheet';
import { gamesEndedByDeleting, remove, show } from './changes';
import { exportGames, exportStandings, exportTrf, saveToFile } from './files';
import { SettingsSheet } from './SettingsSheet';
import { text } from './text';
import type { Section, Shown } from './views';

interface Props {
  sections: Section[];
  shown: Shown;
  onClose: () => void;
}

function DeleteSheet({ shown, onClose }: Props): JSX.Element {
  const { saved, settings } = shown.first;
  const count = gamesEndedByDeleting(saved).length;
  const about = [text('delete.about'), count > 0 && text('delete.running', { count })].filter(Boolean).join('\n');
  const confirm = (): void => {
    replaceScreen(paths.tournaments);
    remove(saved);
  };
  return <Question title={settings.name} text={about} answers={[[text('delete'), confirm]]} close={onClose} />;
}

export function Menu(props: Props): JSX.Element {
  const { sections, shown, onClose } = props;
  const [inner, setInner] = useState<'export' | 'settings' | 'delete'>();
  if (inner === 'settings') return <SettingsSheet {...props} />;
  if (inner === 'delete') return <DeleteSheet {...props} />;

  const entry = (icon: IconName, label: string, act: () => void): JSX.Element => (
    <RowButton icon={icon} label={label} onClick={closeAnd(onClose, act)} />
  );
  const { saved } = shown.first;
  if (inner === 'export') {
    return (
      <Sheet key={inner} title={text('export')} onClose={onClose}>
        <div class="rows card">
          {entry('file', text('file.save'), () => saveToFile(saved))}
          {entry('download', text('export.standings'), () => exportStandings(sections))}
          {entry('download', text('export.games'), () => exportGames(sections))}
          {entry('download', text('export.trf'), () => show(exportTrf(shown.sections)))}
        </div>
      </Sheet>
    );
  }
  const open = (page: string) => (): void => location.assign(paths.tournament(saved.id, shown.place, page));
  return (
    <Sheet title={t('game.menu')} onClose={onClose}>
      <div class="rows card">
        {entry('screen', text('projector'), open('projector'))}
        {entry('printer', text('scoreSheets'), open('score-sheets'))}
        {entry('cup', text('prizes'), open('prizes'))}
        <RowButton icon="download" label={text('export')} onClick={() => setInner('export')} />
        <RowButton icon="sliders" label={text('settings')} onClick={() => setInner('settings')} />
        <RowButton icon="bin" label={text('delete')} onClick={() => setInner('delete')} />
      </div>
    </Sheet>
  );
}
