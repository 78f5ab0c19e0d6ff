import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Refusal, Saved } from '../../data/backup/file';
import { fromPasted, fromPayload } from '../../data/backup/link';
import { restorePlayers } from '../../data/backup/players';
import { switchTo } from '../../data/players';
import { Alert } from '../../ui/Alert';
import { Heading } from '../../ui/Heading';
import { paths, replaceScreen } from '../../ui/route';
import { text } from './text';

async function bringIn(saved: Saved[], page: string): Promise<void> {
  const [, [first]] = await restorePlayers(saved);
  replaceScreen(page);
  if (first) await switchTo(first);
}

/** Nothing is added without a tap, since anybody can send such a link. */
function Found({ saved, page }: { saved: Saved[]; page: string }): JSX.Element {
  const [state, setState] = useState<'working' | 'failed'>();
  const add = (): void => {
    setState('working');
    bringIn(saved, page).catch(() => setState('failed'));
  };
  return (
    <>
      <ul class="rows card">
        {saved.map(({ player, contents }, index) => (
          <li key={index} class="row">
            <bdi class="grow">{player?.name.length ? player.name : text('arrive.unnamed')}</bdi>
            {contents.games?.length ? text('arrive.games', { count: contents.games.length }) : null}
          </li>
        ))}
      </ul>
      <p>{text('arrive.adds')}</p>
      <Alert>{state === 'failed' && text('arrive.failed')}</Alert>
      <button class="button primary" disabled={state === 'working'} onClick={add}>
        {text('arrive.add')}
      </button>
    </>
  );
}

/** Takes in what another browser sent in a link, or what is pasted, and goes on to `page`. */
export function ArriveScreen({ payload, page }: { payload?: string; page: string }): JSX.Element {
  const [found, setFound] = useState<Saved[] | Refusal>();
  useEffect(() => void (payload && fromPayload(payload).then(setFound)), [payload]);
  const read = (pasted: string): void => (pasted.trim() ? void fromPasted(pasted).then(setFound) : setFound(undefined));
  return (
    <>
      <Heading back={paths.start}>{text('arrive.title')}</Heading>
      {typeof found === 'object' ? (
        <Found saved={found} page={page} />
      ) : (
        (found ?? !payload) && (
          <label class="group">
            {text('arrive.paste')}
            <textarea
              class="field record-text"
              spellcheck={false}
              autocapitalize="off"
              onInput={(event) => read(event.currentTarget.value)}
            />
          </label>
        )
      )}
      <Alert>{typeof found === 'string' && text(`arrive.${found}`)}</Alert>
    </>
  );
}
