import type { JSX } from 'preact';
import { FamilyChoice } from '../../../chess/options/FamilyChoice';
import { choices } from '../../../data/choices';
import { Heading } from '../../../ui/Heading';
import { t } from '../../../ui/i18n';
import { Icon } from '../../../ui/Icon';
import { paths } from '../../../ui/route';
import { Figure } from './Figure';
import './guide.css';
import { Table } from './Tables';
import { text } from './text';
import { topics } from './topics';

/** The list of topics, or one of them, in the words and rules of the chosen game. */
export function GuideScreen({ topicId }: { topicId?: string }): JSX.Element {
  const { family } = choices.value;
  const index = topics.findIndex(({ id }) => id === topicId);
  const [topic, next] = [topics[index], topics[index + 1]];
  if (!topic) {
    return (
      <>
        <Heading back={paths.learn}>{t('nav.guide')}</Heading>
        <FamilyChoice />
        <ol class="rows card">
          {topics.map(({ id }) => (
            <li key={id}>
              <a class="row" href={paths.topic(id)}>
                <span class="grow">
                  <strong>{text(`${id}.title`)}</strong>
                  <small>{text(`${id}.summary`)}</small>
                </span>
                <Icon name="next" />
              </a>
            </li>
          ))}
        </ol>
      </>
    );
  }

  const points = topic.points.filter(({ only }) => (only ?? family) === family);
  return (
    <article key={topic.id} class="topic">
      <Heading back={paths.guide}>{text(`${topic.id}.title`)}</Heading>
      {points.map(({ id, diagram, table }) => (
        <section key={id}>
          <h2>{text(`${topic.id}.${id}.title`)}</h2>
          {text(`${topic.id}.${id}.text`)
            .split('\n\n')
            .map((paragraph) => (
              <p key={paragraph}>{paragraph}</p>
            ))}
          {diagram && <Figure diagram={diagram} family={family} />}
          {table && <Table name={table} family={family} />}
        </section>
      ))}
      <a class="button primary" href={next ? paths.topic(next.id) : paths.start}>
        {next ? text('label.next', { title: text(`${next.id}.title`) }) : t('start.play')}
      </a>
    </article>
  );
}
