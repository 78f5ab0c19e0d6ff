import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { ClassReport, Grade, Homework, ReportRow } from '../../../../platform/api/generated';
import { download, fileName, printPage } from '../../../../platform/deliver';
import { writeCsv } from '../../../../platform/wasm/events';
import { dateText } from '../../../../ui/i18n/date';
import { IconButton } from '../../../../ui/Icon';
import { useKeptState } from '../../../../ui/useKept';
import { Name } from '../../PlayerName';
import { dayText, taskName, topicName, useSyllabus } from '../../pupil/names';
import { Loaded, refresh, useFresh } from '../loading';
import { text } from '../text';
import { AttemptsSheet, type Wanted } from './AttemptsSheet';
import './report.css';
import { gradeText, rowsOf, statusOf, totals } from './table';

/** As many pieces of homework as fit across a page. */
const COLUMNS = 6;
const REFRESH_EVERY = 20_000;

/** Each status has a sign of its own, since paper has no colour. */
function signOf(grade: Grade, one: Homework): string {
  const part = `${grade.done}/${one.needs}`;
  return { done: '✓', late: '(✓)', stuck: `${part} !`, begun: part, untouched: '–' }[statusOf(grade, one)];
}

interface RowProps {
  row: ReportRow;
  homework: Homework[];
  columns: number[];
  open: (wanted: Wanted) => void;
}

function Row({ row, homework, columns, open }: RowProps): JSX.Element {
  const [syllabus, { id: pupil, name, stuck_at: stuckAt }] = [useSyllabus(), row];
  const stuck = stuckAt && topicName(syllabus, stuckAt, homework);
  return (
    <tr>
      <th scope="row">
        <button onClick={() => open({ title: name, pupil })}>
          <Name>{name}</Name>
        </button>
      </th>
      {columns.map((column) => {
        const [one, grade] = [homework[column] as Homework, row.grades[column] as Grade];
        const show = (): void =>
          open({ title: `${name} · ${taskName(syllabus, one)}`, pupil, topics: one.topics, since: one.since });
        return (
          <td key={one.id} class={statusOf(grade, one)}>
            <button aria-label={gradeText(grade, one)} onClick={show}>
              {signOf(grade, one)}
            </button>
          </td>
        );
      })}
      <td class={stuck ? 'words stuck' : ''}>
        {stuck && (
          <button onClick={() => open({ title: `${name} · ${stuck}`, pupil, topics: [stuckAt] })}>{stuck}</button>
        )}
      </td>
      {totals.map((total) => (
        <td key={total}>{row[total]}</td>
      ))}
      <td class="when">{row.worked_at === null ? '–' : dateText(row.worked_at)}</td>
    </tr>
  );
}

function Table({ id, report }: { id: string; report: ClassReport }): JSX.Element {
  const [syllabus, { name, homework, pupils, difficulties }] = [useSyllabus(), report];
  const [wanted, open] = useKeptState<Wanted | undefined>('attempts', undefined);
  const [skipped, skip] = useKeptState('columns', 0);
  const columns = [...homework.keys()].reverse().slice(skipped, skipped + COLUMNS);
  const save = (): unknown =>
    download(
      new File([writeCsv(rowsOf(syllabus, report))], fileName(`${name} ${text('report')}`, 'csv'), {
        type: 'text/csv',
      }),
    );
  return (
    <>
      <div class="page-title">
        <h2 class="grow">{`${text('report')} · ${dateText(Date.now())}`}</h2>
        {homework.length > COLUMNS && (
          <>
            <IconButton
              icon="previous"
              label={text('report.later')}
              disabled={skipped === 0}
              onClick={() => skip(skipped - COLUMNS)}
            />
            <IconButton
              icon="next"
              label={text('report.earlier')}
              disabled={skipped + COLUMNS >= homework.length}
              onClick={() => skip(skipped + COLUMNS)}
            />
          </>
        )}
        <IconButton icon="download" label={text('report.export')} onClick={save} />
        <IconButton icon="printer" label={text('print')} onClick={printPage} />
      </div>
      {difficulties.length > 0 && (
        <section class="group">
          <h2>{text('report.hardest')}</h2>
          <ol class="difficulties">
            {difficulties.map((one) => {
              const title = topicName(syllabus, one.topic, homework);
              return (
                <li key={one.topic}>
                  <button class="card" onClick={() => open({ title, topics: [one.topic], since: report.recent_since })}>
                    <bdi>{title}</bdi>
                    <small>{text('report.missed', { ...one })}</small>
                  </button>
                </li>
              );
            })}
          </ol>
        </section>
      )}
      <div class="scrolling">
        <table class="sheet-table report">
          <thead>
            <tr>
              <th scope="col">{text('pupil.name')}</th>
              {columns.map((column) => {
                const one = homework[column] as Homework;
                const done = pupils.filter(({ grades }) => grades[column]?.done_at !== undefined).length;
                return (
                  <th key={one.id} scope="col" class="words">
                    <bdi>{taskName(syllabus, one)}</bdi>
                    <small>{dayText(one.due)}</small>
                    <small>{`✓ ${done}/${pupils.length}`}</small>
                  </th>
                );
              })}
              {(['stuck', ...totals, 'worked'] as const).map((column) => (
                <th key={column} scope="col">
                  {text(`report.${column}`)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {pupils.map((row) => (
              <Row key={row.id} {...{ row, homework, columns, open }} />
            ))}
          </tbody>
        </table>
      </div>
      <small>{text('report.key')}</small>
      {wanted && <AttemptsSheet id={id} report={report} wanted={wanted} close={() => open(undefined)} />}
    </>
  );
}

/** Who did what, who is stuck where, and what the class gets wrong most. It keeps up while pupils work. */
export function Report({ id }: { id: string }): JSX.Element {
  useEffect(() => {
    const timer = setInterval(() => document.hidden || refresh(), REFRESH_EVERY);
    return () => clearInterval(timer);
  }, []);
  return (
    <Loaded answer={useFresh<ClassReport>(`classes/${id}/report`)}>
      {(report) => <Table id={id} report={report} />}
    </Loaded>
  );
}
