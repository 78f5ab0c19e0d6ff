import type { JSX } from 'preact';
import { language, t } from '../i18n';
import { format } from '../i18n/format';
import { paths } from '../route';
import { shapes } from '../rules';
import { choices } from '../start/choices';
import { FamilyChoice } from '../start/FamilyChoice';
import { Heading } from '../ui/Heading';
import { Icon } from '../ui/Icon';
import { Figure } from './Figure';
import './guide.css';
import { Table } from './Tables';
import { topics } from './topics';

interface Props {
  topicId?: string;
  messages: Record<string, string>;
}

/** The list of topics, or one of them, in the words and rules of the chosen game. */
export function GuideScreen({ topicId, messages }: Props): JSX.Element {
  const { family } = choices.value;
  const names = Object.fromEntries(shapes.map((shape) => [shape, t(`local.${shape}`, { family })]));
  const text = (key: string): string =>
    format(messages[key] ?? key, language(), { ...names, family, game: t(`family.${family}`) });

  const index = topics.findIndex(({ id }) => id === topicId);
  const [topic, next] = [topics[index], topics[index + 1]];
  if (!topic) {
    return (
      <>
        <h1>{t('nav.guide')}</h1>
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
        {next ? t('guide.next', { title: text(`${next.id}.title`) }) : t('start.play')}
      </a>
    </article>
  );
}
