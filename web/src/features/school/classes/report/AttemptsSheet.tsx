import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { MiniBoard } from '../../../../chess/board/MiniBoard';
import { draftAddress } from '../../../../chess/drafts';
import { moveText } from '../../../../chess/notation/MoveText';
import type { ClassReport, ShownAttempt, ShownAttempts } from '../../../../platform/api/generated';
import { familyOf } from '../../../../platform/rules';
import { dateText, timeText } from '../../../../ui/i18n/date';
import { Icon } from '../../../../ui/Icon';
import { Sheet } from '../../../../ui/Sheet';
import { useAnswer } from '../../../../ui/useAnswer';
import { topicName, useSyllabus } from '../../pupil/names';
import { Loaded } from '../loading';
import { text } from '../text';
import { replayOf } from './replay';

/** With no pupil, the whole class's misses. */
export interface Wanted {
  title: string;
  pupil?: string;
  topics?: string[];
  since?: number;
}

function Attempt({ attempt, title }: { attempt: ShownAttempt; title: string }): JSX.Element {
  const [replay, { at, misses, solved, subject }] = [useMemo(() => replayOf(attempt), [attempt]), attempt];
  const outcome = subject.startsWith('game.')
    ? text(solved ? 'attempt.won' : 'attempt.notWon')
    : text(solved ? 'attempt.solved' : 'attempt.missed', { misses });
  const stage = /^chase\..*\.(\d+)$/.exec(subject)?.[1];
  const words = (
    <span class="grow">
      <strong dir="auto">{stage ? `${title} · ${stage}` : title}</strong>
      <span>{outcome}</span>
      {replay?.wrong && replay.right && (
        <span>{text('attempt.moves', { wrong: moveText(replay.wrong), right: moveText(replay.right) })}</span>
      )}
      <small>{`${dateText(at)} ${timeText(at)}`}</small>
    </span>
  );
  if (!replay) return <div class="row">{words}</div>;
  const { study, position, side, wrong } = replay;
  return (
    <button class="row" onClick={() => location.assign(draftAddress(study, replay.at, side))}>
      <MiniBoard family={familyOf(study.variant)} pieces={position.pieces} orientation={side} lastMove={wrong} />
      {words}
      <Icon name="next" />
    </button>
  );
}

interface Props {
  id: string;
  report: ClassReport;
  wanted: Wanted;
  close: () => void;
}

/** The attempts and games behind a cell of the report. Each opens on the analysis board. */
export function AttemptsSheet({ id, report, wanted: { title, pupil, topics, since = 0 }, close }: Props): JSX.Element {
  const query = new URLSearchParams({
    since: String(since),
    ...(pupil && { pupil }),
    ...(topics && { topics: topics.join() }),
  });
  const [answer, syllabus] = [useAnswer<ShownAttempts>(`classes/${id}/attempts?${query.toString()}`), useSyllabus()];
  const titleOf = (attempt: ShownAttempt): string =>
    pupil
      ? topicName(
          syllabus,
          attempt.topics.find((topic) => topics?.includes(topic)) ?? attempt.topics[0] ?? '',
          report.homework,
        )
      : (report.pupils.find((row) => row.id === attempt.pupil)?.name ?? '');
  return (
    <Sheet title={<bdi>{title}</bdi>} onClose={close}>
      <Loaded answer={answer}>
        {({ attempts }) =>
          attempts.length === 0 ? (
            <p>{text('attempt.none')}</p>
          ) : (
            <div class="card rows attempts">
              {attempts.map((attempt, place) => (
                <Attempt key={place} attempt={attempt} title={titleOf(attempt)} />
              ))}
            </div>
          )
        }
      </Loaded>
    </Sheet>
  );
}
