/** A worksheet's pages. */
import type { JSX } from 'preact';
import { MoveText } from '../../../../chess/notation/MoveText';
import { Qr } from '../../../../ui/invite/Qr';
import { Diagram } from '../Diagram';
import { Blank } from '../PaperPage';
import { text } from '../text';
import type { Task } from './tasks';

interface Props {
  title: string;
  tasks: Task[];
}

/** `first` is the number of its first task, and `address` the app's, as the pupils reach it. */
export function TaskLeaf({ title, tasks, first, address }: Props & { first: number; address: string }): JSX.Element {
  return (
    <article class="leaf worksheet">
      <h2 dir="auto">{title}</h2>
      <div class="blanks">
        <Blank label={text('name')} />
        <Blank label={text('class')} />
        <Blank label={text('date')} />
      </div>
      <ol class="tasks">
        {tasks.map(({ key, question, position, family, path }, at) => (
          <li key={key}>
            <p>
              <strong>{first + at}.</strong> {question()}
            </p>
            <Diagram position={position} family={family} />
            <div class="beside">
              <Qr text={address + path} label={text('qr', { number: first + at })} />
              <span />
              <span />
              <span />
              <span />
            </div>
          </li>
        ))}
      </ol>
    </article>
  );
}

/** Each answer is numbered from 1, as a pupil would write it. */
function Answer({ task: { answer, family } }: { task: Task }): JSX.Element {
  const skipped = answer[0]?.piece.color === 'black' ? 1 : 0;
  return (
    <span>
      {answer.length === 0 && '–'}
      {answer.map((move, ply) => (
        <>
          <span key={ply}>
            {move.piece.color === 'white' ? `${(ply + skipped) / 2 + 1}. ` : ply === 0 && '1… '}
            <MoveText move={move} family={family} />
          </span>{' '}
        </>
      ))}
    </span>
  );
}

export function AnswerLeaf({ title, tasks }: Props): JSX.Element {
  return (
    <article class="leaf answers">
      <h2 dir="auto">
        {text('answers')} · {title}
      </h2>
      <ol>
        {tasks.map((task, at) => (
          <li key={task.key}>
            <strong>{at + 1}</strong>
            <Answer task={task} />
          </li>
        ))}
      </ol>
    </article>
  );
}
