import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Blocked } from '../../../platform/api/generated';
import { request, type Answer } from '../../../platform/api/request';
import { Alert } from '../../../ui/Alert';
import { failureText } from '../../../ui/failure';
import { Switch } from '../../../ui/Switch';
import { useAnswer } from '../../../ui/useAnswer';
import { text } from './text';

export function useBlocked(): string[] | undefined {
  const answer = useAnswer<Blocked>('account/blocks');
  return answer?.ok ? answer.value.names : undefined;
}

export function BlockSwitch({ name, wasBlocked }: { name: string; wasBlocked: boolean }): JSX.Element {
  const [isBlocked, setBlocked] = useState(wasBlocked);
  const [answer, setAnswer] = useState<Answer<unknown>>();
  const change = async (on: boolean): Promise<void> => {
    setBlocked(on);
    const answer = await request<Blocked>(on ? 'PUT' : 'DELETE', `account/blocks/${encodeURIComponent(name)}`);
    setAnswer(answer);
    if (!answer.ok) setBlocked(!on);
  };
  return (
    <div>
      <Switch label={text('block', { name })} on={isBlocked} onChange={(on) => void change(on)} />
      {answer?.ok === false && <Alert>{failureText(answer)}</Alert>}
    </div>
  );
}

export function BlockOpponent({ name }: { name: string }): JSX.Element | null {
  const names = useBlocked();
  return names ? <BlockSwitch name={name} wasBlocked={names.includes(name)} /> : null;
}
