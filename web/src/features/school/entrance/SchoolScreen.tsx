// The common styles come first, so that each page's own can override them.
import '../tournaments.css';
import '../print.css';
import '../classes/classes.css';
import type { JSX } from 'preact';
import { accountOf } from '../../../data/account';
import { ClassScreen } from '../classes/ClassScreen';
import { NewClass } from '../classes/Enrolment';
import { text } from '../classes/text';
import { CourseScreen } from '../course/CourseScreen';
import { TeachScreen } from '../teaching/TeachScreen';
import { Entrance } from './Entrance';

export { default as prepareSchool } from '../../../platform/wasm/events';

export interface SchoolProps {
  address: string[];
  /** The account's screen. It stands in for a class's until the teacher has signed in and kept the recovery code. */
  signIn: JSX.Element;
}

/** All that is under `#/school`. */
export function SchoolScreen({ address: [page, id, ...rest], signIn }: SchoolProps): JSX.Element {
  const { state, code } = accountOf().value;
  if (page === 'course') return <CourseScreen key={id} number={Number(id)} />;
  if (page === 'teach') return <TeachScreen />;
  if (page !== 'new' && page !== 'class') return <Entrance />;
  if (state !== 'in' || code) {
    return (
      <>
        {!code && <p class="warning">{text('needsAccount')}</p>}
        {signIn}
      </>
    );
  }
  return id ? <ClassScreen key={id} id={id} address={rest} /> : <NewClass />;
}
