import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { owner } from '../../../data/owner';
import { mayBeAnothers } from '../../../data/signing';
import { playerName } from '../../../ui/Portrait';
import { Sheet } from '../../../ui/Sheet';
import { text } from '../text';

/** Whether the account is the present player's. Nothing if the question was closed. */
type Reply = boolean | undefined;

/** Joining a player to an account cannot be undone, so it is asked about where the names differ. */
export function useWhose(): [question: JSX.Element | undefined, ask: (account: string) => Promise<Reply>] {
  const [asked, setAsked] = useState<{ account: string; resolve: (reply: Reply) => void }>();
  const ask = (account: string): Promise<Reply> =>
    new Promise((resolve) =>
      account.trim() && mayBeAnothers(account) ? setAsked({ account, resolve }) : resolve(true),
    );
  const reply = (isPresent: Reply) => (): void => {
    setAsked(undefined);
    asked?.resolve(isPresent);
  };
  const name = playerName(owner.value);
  const question = asked && (
    <Sheet title={text('account.whose', { name })} onClose={reply(undefined)}>
      <p>{text('account.whose.about', { name, account: asked.account })}</p>
      <button class="button primary" onClick={reply(true)}>
        {text('account.whose.own')}
      </button>
      <button class="button" onClick={reply(false)}>
        {text('account.whose.other')}
      </button>
    </Sheet>
  );
  return [question, ask];
}
