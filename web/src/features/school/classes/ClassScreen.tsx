import type { JSX } from 'preact';
import type { Class } from '../../../platform/api/generated';
import { Choice } from '../../../ui/Choice';
import { Heading } from '../../../ui/Heading';
import { Icon } from '../../../ui/Icon';
import { paths, replaceAddress } from '../../../ui/route';
import { teachTo } from '../teaching/TeachScreen';
import { Cards, ClassCode } from './Cards';
import { ClassMenu } from './ClassMenu';
import { AddPupils } from './Enrolment';
import { HomeworkForm } from './homework/HomeworkForm';
import { HomeworkSet } from './homework/HomeworkSet';
import { Loaded, useFresh } from './loading';
import { Pupils } from './Pupils';
import { Report } from './report/Report';
import { text } from './text';

const tabs = ['report', 'homework', 'pupils'] as const;

function Page({ taught, page, detail }: { taught: Class; page?: string; detail?: string }): JSX.Element {
  if (page === 'code') return <ClassCode taught={taught} />;
  if (page === 'cards') return <Cards taught={taught} only={detail} />;
  if (page === 'add') return <AddPupils taught={taught} />;
  if (page === 'set') return <HomeworkForm taught={taught} />;
  if (page === 'settings') return <ClassMenu taught={taught} />;
  const [{ id, name }, tab] = [taught, tabs.find((known) => known === page) ?? 'report'];
  const link = (href: string, icon: 'screen' | 'cup' | 'sliders', label: string, onClick?: () => void): JSX.Element => (
    <a class="icon-button" href={href} aria-label={label} title={label} onClick={onClick}>
      <Icon name={icon} />
    </a>
  );
  return (
    <>
      <div class="class-top">
        <Heading back={paths.school}>{name}</Heading>
        {link(paths.teach, 'screen', text('teach'), () => teachTo(id))}
        {link(paths.classTournament(id), 'cup', text('tournament'))}
        {link(paths.taught(id, 'settings'), 'sliders', text('settings'))}
      </div>
      <div class="unprinted">
        <Choice
          label={name}
          value={tab}
          options={tabs.map((value) => ({ value, label: text(value) }))}
          onChange={(next) => replaceAddress(paths.taught(id, next))}
        />
      </div>
      {tab === 'report' ? (
        <Report id={id} />
      ) : tab === 'pupils' ? (
        <Pupils taught={taught} />
      ) : (
        <HomeworkSet taught={taught} />
      )}
    </>
  );
}

/** One class, as its teachers see it. */
export function ClassScreen({ id, address: [page, detail] }: { id: string; address: string[] }): JSX.Element {
  const answer = useFresh<Class>(`classes/${id}`);
  return (
    <div class="tournament taught">
      {answer?.ok === false && <Heading back={paths.school}>{text('classes')}</Heading>}
      <Loaded answer={answer}>{(taught) => <Page taught={taught} page={page} detail={detail} />}</Loaded>
    </div>
  );
}
