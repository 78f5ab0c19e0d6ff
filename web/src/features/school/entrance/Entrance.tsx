import type { JSX } from 'preact';
import { isPupil } from '../../../data/classes/role';
import { server } from '../../../platform/api/request';
import { Heading } from '../../../ui/Heading';
import { t } from '../../../ui/i18n';
import { paths } from '../../../ui/route';
import { RowLink } from '../../../ui/RowLink';
import { Loaded, useClassList } from '../classes/loading';
import { text } from '../classes/text';

function Classes(): JSX.Element {
  return (
    <Loaded answer={useClassList()}>
      {({ classes }) => (
        <div class="card rows">
          {classes.map(({ id, name, pupils }) => (
            <RowLink
              key={id}
              href={paths.taught(id)}
              icon="people"
              label={<bdi>{name}</bdi>}
              about={text('size', { count: pupils })}
            />
          ))}
          <RowLink
            href={paths.newClass}
            icon="plus"
            label={text('new')}
            about={classes.length === 0 && text('new.about')}
          />
        </div>
      )}
    </Loaded>
  );
}

/** All that a teacher does, and the pupils' way in. Only classes need a server. */
export function Entrance(): JSX.Element {
  const hasServer = server.value.presence !== 'absent';
  return (
    <>
      <Heading back={paths.start}>{t('school.title')}</Heading>
      {hasServer && (
        <div class="card">
          <RowLink href={paths.class} icon="person" label={text('entrance.pupil')} />
        </div>
      )}
      <section class="group taught">
        <h2>{text('entrance.teachers')}</h2>
        {!hasServer ? <p class="warning">{text('noServer')}</p> : !isPupil.value && <Classes />}
      </section>
      <div class="card rows">
        <RowLink href={paths.course()} icon="book" label={text('course')} about={text('course.about')} />
        <RowLink href={paths.teach} icon="screen" label={text('teach')} />
        <RowLink href={paths.tournaments} icon="cup" label={text('entrance.tournaments')} />
        <RowLink href={paths.paper} icon="printer" label={text('entrance.paper')} />
      </div>
    </>
  );
}
