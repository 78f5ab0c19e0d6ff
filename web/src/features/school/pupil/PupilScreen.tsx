import type { JSX } from 'preact';
import { homework } from '../../../data/classes/known';
import { FollowScreen } from './FollowScreen';
import { HomeworkList } from './Homework';
import { KeepAccount } from './KeepAccount';
import { PositionsScreen } from './PositionsScreen';
import './pupil.css';
import { CardEntry, ClassCode, PupilCode, RosterScreen } from './SignIn';

function Positions({ id }: { id: string }): JSX.Element {
  const one = homework.value.find((one) => one.id === id);
  if (one?.task.kind === 'positions') return <PositionsScreen one={one} positions={one.task.positions} />;
  return (
    <main class="page">
      <HomeworkList />
    </main>
  );
}

/** All that is under `#/class`. */
export function PupilScreen({ page, id }: { page?: string; id?: string }): JSX.Element {
  switch (page) {
    case 'code':
      return <ClassCode given={id} />;
    case 'card':
      return <CardEntry key={id} card={id ?? ''} />;
    case 'pupil':
      return <PupilCode key={id} pupil={id ?? ''} />;
    case 'homework':
      return id ? <Positions id={id} /> : <HomeworkList />;
    case 'board':
      return <FollowScreen />;
    case 'keep':
      return <KeepAccount />;
    default:
      return <RosterScreen id={id} />;
  }
}
