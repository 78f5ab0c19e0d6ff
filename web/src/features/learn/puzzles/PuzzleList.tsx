import type { JSX } from 'preact';
import { puzzles } from '../../../chess/puzzles/puzzles';
import { themeGroups, themeName, type Theme } from '../../../chess/puzzles/themes';
import { Heading } from '../../../ui/Heading';
import { Icon } from '../../../ui/Icon';
import { paths } from '../../../ui/route';
import { RowLink } from '../../../ui/RowLink';
import './puzzles.css';
import { dailyPuzzle, isSolved, missed, rating } from './results';
import { bestRun } from './run';
import { text } from './text';

function Themes({ group }: { group: keyof typeof themeGroups }): JSX.Element {
  const tile = (theme: Theme): JSX.Element | false => {
    const all = puzzles.filter((puzzle) => puzzle.themes.includes(theme));
    return (
      all.length > 0 && (
        <a key={theme} class="card" href={paths.puzzle(theme)}>
          {themeName(theme)}
          <small>
            {all.filter(isSolved).length}/{all.length}
          </small>
        </a>
      )
    );
  };
  return (
    <section class="group">
      <h2>{text(`group.${group}`)}</h2>
      <div class="themes">{themeGroups[group].map(tile)}</div>
    </section>
  );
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
      <div class="rows card">
        <RowLink
          href={paths.puzzle('daily')}
          icon="bulb"
          label={text('daily')}
          about={daily && isSolved(daily) && text('daily.solved')}
        />
        <RowLink
          href={paths.puzzleRun}
          icon="timer"
          label={text('run')}
          about={bestRun.value > 0 && text('run.best', { count: bestRun.value })}
        />
        <RowLink href={paths.puzzle('easy')} icon="star" label={text('easy')} />
        {missed.value.length > 0 && (
          <a class="row" href={paths.puzzle('missed')}>
            <Icon name="again" />
            <span class="grow">{text('missed')}</span>
            <small>{missed.value.length}</small>
            <Icon name="next" />
          </a>
        )}
      </div>
      <Themes group="mates" />
      <Themes group="tactics" />
      <Themes group="phases" />
    </>
  );
}
