import type { JSX } from 'preact';
import { CountBar } from '../../../chess/board/CountBar';
import { refocusBoard } from '../../../chess/board/focus';
import { moveText } from '../../../chess/notation/MoveText';
import { moveSentence, pieceName } from '../../../chess/notation/words';
import { familyOf } from '../../../platform/rules';
import { Feedback, type Tone } from '../../../ui/Feedback';
import { t } from '../../../ui/i18n';
import type { Run } from './run';
import { isDrill } from './step';
import { text } from './text';

function taskText(run: Run): string {
  const step = run.step.value;
  const followUp = !isDrill(step) && run.actions.value.length > 1 ? step.then : undefined;
  return text(followUp ?? step.text);
}

function speech(run: Run): [Tone, string] {
  const [step, { fault, reply, isSolved }] = [run.step.value, run.standing.value];
  if (run.refusal.value) return ['wrong', run.refusal.value];
  if (fault) return ['wrong', text(fault.text)];
  if (isSolved) return ['right', text(step.done ?? 'praise.solved')];
  if (reply) return ['right', text('praise.move')];
  return ['task', taskText(run)];
}

/** What the board shows by its marks, in words for a screen reader. */
function marksInWords(run: Run): string {
  const [step, hint, family] = [run.step.value, run.hint.value, familyOf(run.variant)];
  const { lastMove, stars, fault } = run.standing.value;
  if (hint?.isWhole) return t('game.hintIs', { move: moveText(hint.move) });
  if (hint) return text('say.hint', { piece: pieceName(hint.move.piece, family), square: hint.move.piece.square });
  if (fault) return fault.answer ? moveSentence(fault.answer, family) : '';
  const rings = isDrill(step) || run.actions.value.length > 0 ? [] : (step.rings ?? []);
  const arrows = run.isPlaying.value ? (step.arrows ?? []) : [];
  return [
    lastMove?.piece.color === 'black' && moveSentence(lastMove, family),
    stars.length > 0 && text('say.stars', { squares: stars.join(', ') }),
    rings.length > 0 && text('say.rings', { squares: rings.join(', ') }),
    !isDrill(step) && arrows.length > 0 && text('say.arrows', { moves: arrows.join(', ') }),
  ]
    .filter(Boolean)
    .join(' ');
}

function Count({ run }: { run: Run }): JSX.Element | null {
  const [step, { position }] = [run.step.value, run.standing.value];
  if (position.count) return <CountBar count={position.count} />;
  if (isDrill(step) || !step.offersCount || !run.isPlaying.value) return null;
  const start = (event: MouseEvent): void => {
    run.startCount();
    refocusBoard(event);
  };
  return (
    <section class="count" aria-label={t('count.label')}>
      <span class="grow">{t('count.open')}</span>
      <button class="button" onClick={start}>
        {t('count.start')}
      </button>
    </section>
  );
}

/** What stands under the board: the count, and the task or the answer to a move. */
export function Coach({ run }: { run: Run }): JSX.Element {
  const [tone, words] = speech(run);
  return (
    <>
      <Count run={run} />
      <Feedback tone={tone}>
        {words}
        {run.refusal.value && <small>{taskText(run)}</small>}
        <span class="unseen"> {marksInWords(run)}</span>
      </Feedback>
    </>
  );
}
