import type { ComponentChildren, JSX } from 'preact';
import { FamilyChoice } from '../../chess/options/FamilyChoice';
import { choices } from '../../data/choices';
import { levelRung } from '../../data/journey/rungs';
import type { Family } from '../../platform/rules/types';
import { catalog, t } from '../../ui/i18n';
import { Icon, type IconName } from '../../ui/Icon';
import { paths } from '../../ui/route';
import { LessonPicture } from './lessons/LessonPicture';
import { LessonTally } from './lessons/LessonTally';
import { text as lessonText } from './lessons/text';
import type english from './messages/en.json';
import { suggestion } from './suggestion';

const text = catalog<keyof typeof english>(
  import.meta.glob('./messages/*.json', { query: '?url', import: 'default', eager: true }),
);

interface Card {
  href: string;
  picture: JSX.Element;
  title: string;
}

function cardFor(family: Family): Card {
  const next = suggestion(family);
  const picture = (icon: IconName): JSX.Element => (
    <span class="lesson-picture">
      <Icon name={icon} />
    </span>
  );
  switch (next.kind) {
    case 'lesson':
      return {
        href: paths.lesson(next.lesson.id),
        picture: <LessonPicture lesson={next.lesson} family={family} />,
        title: lessonText(`title.${next.lesson.id}`),
      };
    case 'level':
      return {
        href: paths.playOpponent(levelRung(next.level)),
        picture: picture('chip'),
        title: text('next.level', { level: t(`level.${next.level}`) }),
      };
    case 'puzzles':
      return { href: paths.puzzles, picture: picture('bulb'), title: text('next.puzzles') };
    case 'endgames':
      return { href: paths.endgames, picture: picture('flag'), title: text('next.endgames') };
  }
}

function row(href: string, icon: IconName, label: string, detail?: ComponentChildren): JSX.Element {
  return (
    <li>
      <a class="row" href={href}>
        <Icon name={icon} />
        <span class="grow">{label}</span>
        {detail}
        <Icon name="next" />
      </a>
    </li>
  );
}

export function LearnScreen(): JSX.Element {
  const { family } = choices.value;
  const { href, picture, title } = cardFor(family);
  return (
    <>
      <h1>{t('nav.learn')}</h1>
      <FamilyChoice />
      <a class="row card resume" href={href}>
        {picture}
        <span class="grow">
          <small>{text('next')}</small>
          <strong>{title}</strong>
        </span>
        <Icon name="next" />
      </a>
      <ul class="rows card">
        {row(paths.lessons, 'star', lessonText('list.title'), <LessonTally family={family} />)}
        {row(paths.puzzles, 'bulb', text('puzzles'))}
        {row(paths.weakSpots, 'target', text('weak'))}
        {row(paths.endgames, 'flag', text('endgames'))}
        {row(paths.guide, 'book', t('nav.guide'))}
      </ul>
      <section class="group">
        <h2>{text('study')}</h2>
        <ul class="rows card">
          {row(paths.newAnalysis, 'chip', text('analysis'))}
          {row(paths.editor, 'board', text('editor'))}
          {row(paths.import, 'plus', text('import'))}
        </ul>
      </section>
    </>
  );
}
