import type { JSX } from 'preact';
import { variantName } from '../../../chess/notation/words';
import { PieceImage } from '../../../chess/pieces/PieceImage';
import { caption, resultText } from '../../../chess/share/text';
import { familyOf } from '../../../platform/rules';
import { t } from '../../../ui/i18n';
import { paths } from '../../../ui/route';
import { useKeptState } from '../../../ui/useKept';
import { MAX_MEGABYTES, MAX_PROBLEMS, type Listed, type Report } from './importing';
import { causeText, text, noteText, placeText } from './text';

interface ListProps<T> {
  label: string;
  items: T[];
  atFirst: number;
  show: (item: T) => JSX.Element;
}

const PAGE = 30;

function List<T>({ label, items, atFirst, show }: ListProps<T>): JSX.Element | null {
  const [shown, setShown] = useKeptState(label, atFirst);
  return items.length === 0 ? null : (
    <>
      <ul class="rows card imported" aria-label={label}>
        {items.slice(0, shown).map((item, index) => (
          <li key={index}>{show(item)}</li>
        ))}
      </ul>
      {items.length > shown && (
        <button class="button" onClick={() => setShown(shown + PAGE)}>
          {t('games.more')}
        </button>
      )}
    </>
  );
}

function problemRow(problem: Report['problems'][number]): JSX.Element {
  return (
    <div class="warning">
      <strong>{[problem.file, placeText(problem)].filter(Boolean).join(' · ')}</strong>
      <p>{causeText(problem.cause)}</p>
    </div>
  );
}

function gameRow({ id, game, study, plies, notes, isNew }: Listed): JSX.Element {
  const remarks = [...notes.map(noteText), ...(isNew ? [] : [text('import.known')])];
  return (
    <a class="row" href={paths.analysis(id)}>
      <PieceImage family={familyOf(study.variant)} color="white" shape="king" size={36} />
      <span class="grow">
        <strong dir="auto">{caption(study) ?? text('import.game', { game })}</strong>
        <small>
          {variantName(study.variant)} · {t('common.moves', { moves: Math.ceil(plies / 2) })}
        </small>
        {remarks.map((remark) => (
          <small key={remark}>{remark}</small>
        ))}
      </span>
      <span class="outcome">{resultText(study.result)}</span>
    </a>
  );
}

function summary({ games, problems, state }: Report): string {
  if (state === 'reading') return text('state.reading', { games: games.length });
  const added = games.filter(({ isNew }) => isNew).length;
  const counts = { added, known: games.length - added, refused: problems.filter(({ game }) => game).length };
  const sentences = (['added', 'known', 'refused'] as const)
    .filter((name) => counts[name] > 0)
    .map((name) => text(`summary.${name}`, { games: counts[name] }));
  if (state !== 'done') sentences.unshift(text(`state.${state}`, { size: MAX_MEGABYTES, limit: MAX_PROBLEMS }));
  return sentences.join(' ') || text('summary.nothing');
}

/** What was read, and what could not be. */
export function ImportReport({ report }: { report?: Report }): JSX.Element {
  return (
    <>
      <p role="status" aria-busy={report?.state === 'reading'}>
        {report && <strong>{summary(report)}</strong>}
      </p>
      <List label={text('import.problems')} items={report?.problems ?? []} atFirst={5} show={problemRow} />
      <List label={text('import.games')} items={report?.games ?? []} atFirst={PAGE} show={gameRow} />
    </>
  );
}
