import type { ComponentChildren, JSX } from 'preact';
import { Heading } from '../../../ui/Heading';
import { Icon } from '../../../ui/Icon';
import { paths } from '../../../ui/route';
import { puzzles, themes, type Puzzle } from './puzzles';
import './puzzles.css';
import { dailyPuzzle, isSolved, missed, rating } from './results';
import { text } from './text';

function row(kind: string, label: string, detail: ComponentChildren): JSX.Element {
  return (
    <li key={kind}>
      <a class="row" href={paths.puzzle(kind)}>
        <span class="grow">{label}</span>
        <small>{detail}</small>
        <Icon name="next" />
      </a>
    </li>
  );
}

function tally(some: Puzzle[]): string {
  return `${some.filter(isSolved).length}/${some.length}`;
}

export function PuzzleList(): JSX.Element {
  const daily = dailyPuzzle();
  return (
    <>
      <Heading back={paths.learn}>{text('title')}</Heading>
      <div class="card puzzle-rating">
        <p class="grow">
          <small>{text('rating')}</small>
          <strong>{rating.value}</strong>
        </p>
        <a class="button primary" href={paths.puzzle('rated')}>
          {text('solve')}
        </a>
      </div>
      <ul class="rows card">
        {row('daily', text('daily'), daily && isSolved(daily) && text('daily.solved'))}
        {missed.value.length > 0 && row('missed', text('missed'), missed.value.length)}
      </ul>
      <section class="group">
        <h2>{text('themes')}</h2>
        <ul class="rows card">
          {themes.map((theme) =>
            row(theme, text(`theme.${theme}`), tally(puzzles.filter((puzzle) => puzzle.themes.includes(theme)))),
          )}
        </ul>
      </section>
    </>
  );
}
