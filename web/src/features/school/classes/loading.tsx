/** Reading and changing what the server keeps of classes. */
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { signedInId } from '../../../data/account';
import { changeRole, role } from '../../../data/classes/role';
import type { ClassList, ListedClass } from '../../../platform/api/generated';
import { request, type Answer } from '../../../platform/api/request';
import { Alert } from '../../../ui/Alert';
import { t } from '../../../ui/i18n';
import { useAnswer } from '../../../ui/useAnswer';
import { refusal } from './text';

const revision = signal(0);

/** Has every screen read its answer again. */
export function refresh(): void {
  revision.value++;
}

export function useFresh<T>(path: string): Answer<T> | undefined {
  return useAnswer<T>(path, `${revision.value} ${signedInId.value ?? ''}`);
}

/** A guest teaches none, and the server is not troubled to say so. */
export function useClassList(): Answer<ClassList> | undefined {
  const answer = useFresh<ClassList>(signedInId.value ? 'classes' : 'about');
  const isTeacher = signedInId.value && answer?.ok ? answer.value.classes.length > 0 : undefined;
  useEffect(() => {
    if (isTeacher !== undefined && isTeacher !== role.peek().isTeacher) changeRole({ isTeacher });
  }, [isTeacher]);
  return signedInId.value ? answer : { ok: true, value: { classes: [] } };
}

export function useClasses(): ListedClass[] {
  const answer = useClassList();
  return answer?.ok ? answer.value.classes : [];
}

interface LoadedProps<T> {
  answer: Answer<T> | undefined;
  children: (value: T) => JSX.Element;
}

export function Loaded<T>({ answer, children }: LoadedProps<T>): JSX.Element {
  if (!answer) return <p class="fine loading">{t('server.loading')}</p>;
  if (answer.ok) return children(answer.value);
  return (
    <Alert>
      {refusal(answer)}
      <button class="link" onClick={refresh}>
        {t('common.retry')}
      </button>
    </Alert>
  );
}

interface Sender {
  /** Gives the answer if it worked. A second tap while the first is on its way does nothing. */
  // eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- The caller names the answer.
  send: <T = undefined>(method: string, path: string, body?: object) => Promise<{ value: T } | undefined>;
  isBusy: boolean;
  /** Why the last change was refused. */
  alert: JSX.Element;
}

export function useSender(missing?: string): Sender {
  const [state, setState] = useState<{ isBusy?: boolean; problem?: string }>({});
  const isSending = useRef(false);
  // eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- The caller names the answer.
  async function send<T>(method: string, path: string, body?: object): Promise<{ value: T } | undefined> {
    if (isSending.current) return undefined;
    isSending.current = true;
    setState({ isBusy: true });
    const answer = await request<T>(method, path, body);
    isSending.current = false;
    setState({ problem: answer.ok ? undefined : refusal(answer, missing) });
    if (answer.ok) refresh();
    return answer.ok ? answer : undefined;
  }
  return { send, isBusy: state.isBusy ?? false, alert: <Alert>{state.problem}</Alert> };
}
