// The common styles come first, so that each page's own can override them.
import './tournaments.css';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { paths, replaceAddress } from '../../ui/route';
import { Heading } from '../../ui/Heading';
import init from '../../platform/wasm/events';
import { keepWorkbookReader } from '../../platform/workbooks/workbook';
import { notice } from './changes';
import { NewTournament } from './entry/NewTournament';
import { followLiveGames } from './live/polling';
import { OpenTournament } from './OpenTournament';
import { Projector } from './Projector';
import { tournamentsOf } from '../../data/tournaments/store';
import { text } from './text';
import { TournamentList } from './TournamentList';
import { sectionsOf, type Shown } from './views';
import './print.css';

export async function prepareTournaments(): Promise<void> {
  keepWorkbookReader();
  await Promise.all([init(), tournamentsOf().load()]);
}

function Opened({ id, address: [index, page = '', round] }: { id: string; address: string[] }): JSX.Element {
  const { items, unreadable, lastFork } = tournamentsOf();
  const saved = items.value.get(id) ?? unreadable.value.get(id) ?? 'missing';
  const sections = typeof saved === 'string' ? saved : sectionsOf(saved);
  const fork = lastFork.value;
  useEffect(() => followLiveGames(id), [id]);
  useEffect(() => {
    if (fork?.from === id)
      replaceAddress(paths.tournament(fork.to, index === 'all' ? index : Number(index) || 0, page));
    if (fork?.to === id) [lastFork.value, notice.value] = [undefined, text('forked')];
  }, [fork, lastFork, id, index, page]);

  const section = typeof sections !== 'string' && (sections[Number(index)] ?? sections[0]);
  if (!section) {
    return (
      <>
        <Heading back={paths.tournaments}>{text('title')}</Heading>
        <p class="warning">{text(`unopened.${typeof saved === 'string' ? saved : 'damaged'}`)}</p>
      </>
    );
  }
  const shown: Shown =
    index === 'all' && sections.length > 1
      ? { place: index, sections, first: section }
      : { place: section.index, sections: [section], first: section };
  if (page === 'projector') return <Projector sections={sections} shown={shown} />;
  return <OpenTournament sections={sections} shown={shown} page={page} round={Number(round) - 1} />;
}

/** All that is under `#/tournaments`. */
export function TournamentsScreen({ id, address }: { id?: string; address: string[] }): JSX.Element {
  useEffect(() => void tournamentsOf().load(), []);
  return (
    <>
      {!tournamentsOf().isSaving.value && (
        <p class="warning unprinted" role="alert">
          {text('notSaving')}
        </p>
      )}
      {!id ? (
        <TournamentList />
      ) : id === 'new' ? (
        <NewTournament classId={address[0]} />
      ) : (
        <Opened key={id} id={id} address={address} />
      )}
    </>
  );
}
