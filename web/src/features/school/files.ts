/** A tournament's ways out of this device and into it. */
import * as v from 'valibot';
import { readBackup, writeBackup, type Refusal } from '../../data/backup/file';
import { parts } from '../../data/backup/restore';
import { recordOf, SavedTournament, settingsOf, TOURNAMENT_FORMAT } from '../../data/tournaments/saved';
import { tournamentsOf } from '../../data/tournaments/store';
import { calendarDate, download, fileName } from '../../platform/deliver';
import { isNewerThan } from '../../platform/storage/version';
import { writeCsv, writeTrf } from '../../platform/wasm/events';
import { t } from '../../ui/i18n';
import { encounterText, rowNumbers } from './cross';
import { joined, restingIn, text, tieBreakValue } from './text';
import { gamesOf, nameOf, sectionsOf, type Section } from './views';

function deliver(name: string, extension: string, type: string, contents: string): void {
  download(new File([contents], fileName(name, extension), { type }));
}

/** The file is a backup of this one tournament. */
export function saveToFile(saved: SavedTournament): void {
  deliver(
    settingsOf(saved).name,
    'json',
    'application/json',
    writeBackup({ contents: { tournaments: [[saved.id, saved]] } }),
  );
}

/** Takes the tournaments of a saved file or a backup, as a restore would, and gives their ids here. */
export async function openFile(file: Blob): Promise<string[] | Refusal> {
  const players = await readBackup(file, parts);
  if (typeof players === 'string') return players;
  const values = players.flatMap(({ contents }) => contents.tournaments ?? []).map(([, value]) => value);
  const incoming = values
    .filter((value) => v.is(SavedTournament, value))
    .filter((saved) => typeof sectionsOf(saved) !== 'string');
  if (values.length === 0) return 'foreign';
  if (incoming.length === 0) return values.some((value) => isNewerThan(TOURNAMENT_FORMAT, value)) ? 'newer' : 'damaged';
  // Whoever opens the file of a tournament that they have deleted wants it back.
  return (
    await tournamentsOf().receive(
      incoming.map((saved) => [saved.id, saved]),
      'copies',
    )
  ).ids;
}

type Cell = string | number | undefined;

/** All sections in one table, whose first column names the section if there are several. */
function exportTable(sections: Section[], title: string, head: string[], rowsOf: (section: Section) => Cell[][]): void {
  const rows = sections.flatMap((section) => rowsOf(section).map((cells) => [section.name, ...cells]));
  const table = [[text('section'), ...head], ...rows].map((cells) =>
    cells.slice(sections.length > 1 ? 0 : 1).map((cell) => String(cell ?? '')),
  );
  deliver(`${sections[0]?.settings.name ?? ''} ${title}`, 'csv', 'text/csv', writeCsv(table));
}

export function exportStandings(sections: Section[]): void {
  const keys = ['row', 'rank', 'name', 'class', 'school', 'age', 'points'] as const;
  const tieBreaks = [...new Set(sections.flatMap((section) => section.tieBreaks))];
  const head = [...keys.map((key) => text(`column.${key}`)), ...tieBreaks.map((key) => text(`tie.${key}`))];
  const length = Math.max(...sections.map(({ rounds }) => rounds.length));
  const rounds = Array.from({ length }, (_, round) => text('round.number', { round: round + 1 }));
  exportTable(sections, text('page.standings'), [...head, ...rounds], (section) => {
    const numbers = rowNumbers(section);
    return section.standings.map((standing, row) => {
      const { rank, player, points, rounds } = standing;
      const details = section.players[player];
      const cells = Array.from({ length }, (_, round) => encounterText(rounds[round], numbers).join(' '));
      const scores = [points, ...tieBreaks.map((tieBreak) => tieBreakValue(standing, tieBreak))];
      return [row + 1, rank, details?.name, details?.class, details?.school, details?.age, ...scores, ...cells];
    });
  });
}

export function exportGames(sections: Section[]): void {
  const head = [text('column.round'), text('column.board'), t('color.white'), t('color.black'), text('column.result')];
  exportTable(sections, text('games'), head, (section) =>
    section.rounds.flatMap((_, round) => [
      ...gamesOf(section, round).map(({ number, white, black, outcome }) => {
        // In words, because a spreadsheet takes 1-0 for a date.
        return [
          round + 1,
          number,
          nameOf(section, white),
          nameOf(section, black),
          outcome && text(`outcome.${outcome}`),
        ];
      }),
      ...restingIn(section, round).map(([player, why]) => [round + 1, '', nameOf(section, player), '', why]),
    ]),
  );
}

/** One file for each section, as FIDE's format has no sections. Gives the reason if there can be none yet. */
export function exportTrf(sections: Section[]): string | undefined {
  const reports = sections.flatMap(({ saved, index, settings, name }) => {
    const [record, title] = [recordOf(saved, index), joined(settings.name, name).replace(' · ', ', ')];
    const [year = 0, month = 0, day = 0] = calendarDate(saved.updatedAt).map(Number);
    const report = record && writeTrf(record, title, year, month, day);
    return report ? [{ title, report }] : [];
  });
  if (reports.length < sections.length) return text('export.trf.unfinished');
  for (const { title, report } of reports) deliver(title, 'trf', 'text/plain', report);
  return undefined;
}
