import { useEffect, useState } from 'preact/hooks';
import { signedInId } from '../../../data/account';
import type { Class, ClassList } from '../../../platform/api/generated';
import { request, type Failure } from '../../../platform/api/request';
import { failureText } from '../../../ui/failure';
import type { Source } from './sources';

function sourceOf({ id, name, pupils }: Class, wanted: string | undefined): Source {
  const rows = pupils.map((pupil) => ({ cells: [pupil.name, name, pupil.sex ?? ''], isSkipped: false }));
  return { name, list: { columns: ['name', 'class', 'sex'], rows }, isTaken: id === wanted };
}

/** The teacher's classes as name lists, of which the wanted one is taken. */
async function classLists(wanted: string | undefined): Promise<{ lists: Source[]; failure?: Failure }> {
  const listed = await request<ClassList>('GET', 'classes');
  const ids = listed.ok ? listed.value.classes.filter(({ pupils }) => pupils > 0).map(({ id }) => id) : [];
  // If the wanted one is not theirs, the server says so.
  if (wanted && !ids.includes(wanted)) ids.unshift(wanted);
  const answers = await Promise.all(ids.map((id) => request<Class>('GET', `classes/${encodeURIComponent(id)}`)));
  return {
    lists: answers.flatMap((answer) => (answer.ok ? [sourceOf(answer.value, wanted)] : [])),
    failure: answers.find((answer) => !answer.ok),
  };
}

/** A teacher who has asked for no class hears nothing of a missing server, since a list needs none. */
export function useClassLists(wanted?: string): { lists?: Source[]; failure?: string } {
  const [loaded, setLoaded] = useState<Awaited<ReturnType<typeof classLists>>>();
  const isSignedIn = signedInId.value !== undefined;
  useEffect(() => {
    if (isSignedIn || wanted) void classLists(wanted).then(setLoaded);
  }, [isSignedIn, wanted]);
  return { lists: loaded?.lists, failure: loaded?.failure && failureText(loaded.failure) };
}
