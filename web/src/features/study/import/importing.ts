/** The last import. It outlives its screen, so that its list is still there after a look at one of its games. */
import { signal } from '@preact/signals';
import { perOwner } from '../../../data/owner';
import { studiesOf } from '../../../data/studies/store';
import { mainLength, type Study } from '../../../data/studies/study';
import { batches } from '../../../platform/records/batches';
import type { Variant } from '../../../platform/rules/types';
import type { Problem } from '../../../platform/wasm/records';
import { keep, type Kept } from './keep';

export const MAX_MEGABYTES = 50;
/** A file with more bad games than this is no collection of games. */
export const MAX_PROBLEMS = 1000;

/** A game without its moves, since a list of thousands is held in memory. */
export type Listed = Kept & { plies: number };

export interface Report {
  games: Listed[];
  /** Each with the name of its file, if there were several. */
  problems: (Problem & { file?: string })[];
  state: 'reading' | 'done' | 'stopped' | 'too-large' | 'too-many-problems' | 'not-saved';
}

export const reportOf = perOwner(() => signal<Report | undefined>(undefined));

let isStopping = false;

export function stopImport(): void {
  isStopping = true;
}

function listed(game: Kept): Listed {
  const study: Study = { ...game.study, moves: [] };
  return { ...game, study, plies: mainLength(game.study) };
}

async function read(files: File[], variant: Variant | undefined, found: Report): Promise<Report['state']> {
  const [report, studies] = [reportOf(), studiesOf()];
  if (files.some(({ size }) => size > MAX_MEGABYTES * 1e6)) return 'too-large';
  for (const file of files) {
    for await (const { games, problems } of batches({ file, variant })) {
      if (isStopping) return 'stopped';
      found.games = found.games.concat((await keep(games, studies)).map(listed));
      found.problems = found.problems.concat(problems.map((problem) => ({ ...problem, file: files[1] && file.name })));
      report.value = { ...found };
      if (found.problems.length > MAX_PROBLEMS) return 'too-many-problems';
    }
  }
  return 'done';
}

export async function importFiles(files: File[], variant: Variant | undefined): Promise<void> {
  const report = reportOf();
  if (report.value?.state === 'reading') return;
  const found: Report = { games: [], problems: [], state: 'reading' };
  [report.value, isStopping] = [found, false];
  const state = await read(files, variant, found).catch((error: unknown) => {
    console.warn(error);
    return 'not-saved' as const;
  });
  report.value = { ...found, state };
}
