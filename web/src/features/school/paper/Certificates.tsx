import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { choices } from '../../../data/choices';
import type { Player } from '../../../platform/wasm/events';
import { Alert } from '../../../ui/Alert';
import { paths } from '../../../ui/route';
import { useClassLists } from '../entry/classLists';
import { NamesInput } from '../entry/NamesInput';
import { TextField } from '../fields';
import { detailsText } from '../text';
import { Certificate } from './Certificate';
import { PaperPage } from './PaperPage';
import { text } from './text';

const MOST_PAGES = 500;

/** Certificates for a class or a list, such as at the end of a course. With no names, one to fill in by hand. */
export function Certificates(): JSX.Element {
  const [players, setPlayers] = useState<Player[]>([]);
  const [reason, setReason] = useState<string>();
  const [event, setEvent] = useState('');
  const classes = useClassLists();
  const isTooMany = players.length > MOST_PAGES;
  const holders = players.length === 0 ? [undefined] : isTooMany ? [] : players;
  const said = reason ?? text('certificate.course');
  return (
    <PaperPage
      title={text('certificates')}
      back={paths.paper}
      pages={holders.length}
      controls={
        <>
          <TextField label={text('certificate.reason')} value={said} onChange={setReason} />
          <TextField label={text('certificate.event')} value={event} onChange={setEvent} />
          <NamesInput offered={classes.lists} onChange={setPlayers} />
          <Alert>{isTooMany ? text('certificates.tooMany', { most: MOST_PAGES }) : classes.failure}</Alert>
        </>
      }
    >
      {holders.map((player, at) => (
        <Certificate
          key={at}
          award={{ name: player?.name ?? '', details: detailsText(player), reason: said }}
          event={event}
          family={choices.value.family}
        />
      ))}
    </PaperPage>
  );
}
