import type { JSX } from 'preact';
import { PieceImage } from '../../../chess/pieces/PieceImage';
import { choices } from '../../../data/choices';
import { Choice } from '../../../ui/Choice';
import { Heading } from '../../../ui/Heading';
import { Icon } from '../../../ui/Icon';
import { paths } from '../../../ui/route';
import { counts, drillOf, endings, hasPassed, modes, STAGES, stages, train, training, type Drill } from './drills';
import './endgames.css';
import { text } from './text';

function DrillRow({ drill }: { drill: Drill }): JSX.Element {
  const [{ ending, count }, passed] = [drill, stages.filter((stage) => hasPassed(drill, stage)).length];
  return (
    <a class="row" href={paths.endgame(ending.id)}>
      <span class="men">
        {ending.men.map((role, index) => (
          <PieceImage key={index} family={count} color="white" shape={role} size={32} />
        ))}
      </span>
      <span class="grow">
        <strong>{text(`ending.${ending.id}`)}</strong>
        <small>{text('list.allowed', { moves: ending[count].allowed })}</small>
      </span>
      <span class="stages" role="img" aria-label={text('list.passed', { passed, stages: STAGES })}>
        {stages.map((stage) => (
          <span key={stage} class={hasPassed(drill, stage) ? 'passed' : ''}>
            <Icon name="star" />
          </span>
        ))}
      </span>
    </a>
  );
}

export function EndgameList(): JSX.Element {
  const { mode, count = choices.value.family } = training.value;
  return (
    <>
      <Heading back={paths.learn}>{text('list.title')}</Heading>
      <Choice
        label={text('list.mode')}
        value={mode}
        options={modes.map((value) => ({ value, label: text(`mode.${value}`) }))}
        onChange={(mode) => train({ mode })}
      />
      <Choice
        label={text('list.count')}
        value={count}
        options={counts.map((value) => ({ value, label: text(`count.${value}`) }))}
        onChange={(count) => train({ count })}
      />
      <ul class="rows card">
        {endings.map((ending) => (
          <li key={ending.id}>
            <DrillRow drill={drillOf(ending)} />
          </li>
        ))}
      </ul>
      <p class="fine">{text('list.casual')}</p>
      <a class="button" href={paths.topic('mates')}>
        {text('list.guide')}
      </a>
    </>
  );
}
