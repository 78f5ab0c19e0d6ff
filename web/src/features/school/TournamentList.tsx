import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { rootId } from '../../data/collection/kind';
import { settingsOf, type SavedTournament } from '../../data/tournaments/saved';
import { tournamentsOf } from '../../data/tournaments/store';
import { Alert } from '../../ui/Alert';
import { FileButton } from '../../ui/FileButton';
import { Heading } from '../../ui/Heading';
import { dateText } from '../../ui/i18n/date';
import { Icon } from '../../ui/Icon';
import { paths } from '../../ui/route';
import { openFile } from './files';
import { joined, progressText, text } from './text';
import { sectionsOf } from './views';

function summary(saved: SavedTournament): string {
  const sections = sectionsOf(saved);
  if (typeof sections === 'string') return text('unopened.damaged');
  const count = sections.reduce((sum, { standings }) => sum + standings.length, 0);
  const current = sections.find(({ isOver }) => !isOver) ?? sections[0];
  return joined(text('players', { count }), current && progressText(current), dateText(saved.updatedAt));
}

export function TournamentList(): JSX.Element {
  const [failure, setFailure] = useState<string>();
  const { items, unreadable } = tournamentsOf();
  const all = [...items.value.values(), ...unreadable.value.values()];
  const readable = all.filter((saved) => typeof saved !== 'string').sort((a, b) => b.updatedAt - a.updatedAt);
  const open = async (file: File): Promise<void> => {
    const ids = await openFile(file).catch(() => 'damaged' as const);
    setFailure(typeof ids === 'string' ? text(`file.${ids}`) : undefined);
    if (typeof ids !== 'string' && ids.length === 1 && ids[0]) location.assign(paths.tournament(ids[0]));
  };
  return (
    <>
      <Heading back={paths.school}>{text('title')}</Heading>
      <div class="buttons">
        <a class="button primary" href={paths.newTournament}>
          <Icon name="plus" />
          {text('new')}
        </a>
        <FileButton class="button" onFiles={([file]) => file && void open(file)}>
          {text('file.open')}
        </FileButton>
      </div>
      <Alert>{failure}</Alert>
      {all.length === 0 ? (
        <p class="fine">{text('about')}</p>
      ) : (
        <ul class="rows card tournaments">
          {readable.map((saved) => (
            <li key={saved.id}>
              <a class="row" href={paths.tournament(saved.id)}>
                <span class="grow">
                  <strong dir="auto">
                    {joined(settingsOf(saved).name, saved.id !== rootId(saved.id) && text('copy'))}
                  </strong>
                  <small>{summary(saved)}</small>
                </span>
                <Icon name="next" />
              </a>
            </li>
          ))}
          {all.map(
            (saved, at) =>
              typeof saved === 'string' && (
                <li key={at} class="row">
                  <small>{text(`unopened.${saved}`)}</small>
                </li>
              ),
          )}
        </ul>
      )}
    </>
  );
}
