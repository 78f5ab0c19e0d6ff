import type { ComponentChildren, JSX } from 'preact';
import { changeRole, role } from '../../../data/classes/role';
import { request } from '../../../platform/api/request';
import { Heading } from '../../../ui/Heading';
import { paths } from '../../../ui/route';
import { RowLink } from '../../../ui/RowLink';
import { useClasses } from '../classes/loading';
import { text } from '../classes/text';
import { Select } from '../fields';

/** The class that followed until now stops. */
export function teachTo(teaching: string): void {
  const before = role.peek().teaching;
  if (before !== teaching && /^\d/.test(before)) void request('DELETE', `classes/${before}/board`);
  changeRole({ teaching });
}

/** Whose tablets follow. */
export function AudienceChoice(): JSX.Element | null {
  const classes = useClasses();
  if (classes.length === 0) return null;
  const options = [['projector', text('teach.nobody')] as const, ...classes.map(({ id, name }) => [id, name] as const)];
  return (
    <Select
      label={text('teach.audience')}
      value={role.value.teaching || 'projector'}
      options={options}
      onChange={teachTo}
    />
  );
}

/** Following a link in it begins the teaching. */
export function Taught({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <div class="card rows" onClick={() => teachTo(role.peek().teaching || 'projector')}>
      {children}
    </div>
  );
}

export function TeachScreen(): JSX.Element {
  return (
    <>
      <Heading back={paths.school}>{text('teach')}</Heading>
      <p>{text('teach.about')}</p>
      <AudienceChoice />
      <Taught>
        <RowLink href={paths.course()} icon="book" label={text('course')} />
        <RowLink href={paths.lessons} icon="star" label={text('kind.lessons')} />
        <RowLink href={paths.puzzles} icon="bulb" label={text('kind.puzzles')} />
        <RowLink href={paths.endgames} icon="flag" label={text('kind.chase')} />
        <RowLink href={paths.newAnalysis} icon="board" label={text('teach.studies')} />
      </Taught>
    </>
  );
}
