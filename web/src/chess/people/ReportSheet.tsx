import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ReportReason } from '../../platform/api/generated';
import { request } from '../../platform/api/request';
import { Alert } from '../../ui/Alert';
import { Sheet } from '../../ui/Sheet';
import { useChange } from '../../ui/useChange';
import { peopleText } from './text';

const aboutName: ReportReason[] = ['offensive-name', 'impersonation', 'pestering'];
const aboutGame: ReportReason[] = ['cheating', 'stalling', 'pestering', 'offensive-name'];

interface Props {
  about: { name: string } | { game: string };
  onClose: () => void;
}

/** A report is one of a few reasons. It has no words of the player's own. */
export function ReportSheet({ about, onClose }: Props): JSX.Element {
  const [isSent, setSent] = useState(false);
  const { send, failure } = useChange();
  const report = async (reason: ReportReason): Promise<void> =>
    setSent(await send(request('POST', 'reports', { ...about, reason })));
  return (
    <Sheet title={'name' in about ? peopleText('report.name', about) : peopleText('report.game')} onClose={onClose}>
      <p role="status">{peopleText(isSent ? 'report.sent' : 'report.why')}</p>
      {!isSent && (
        <div class="rows card">
          {('name' in about ? aboutName : aboutGame).map((reason) => (
            <button key={reason} class="row" onClick={() => void report(reason)}>
              {peopleText(`reason.${reason}`)}
            </button>
          ))}
        </div>
      )}
      <Alert>{failure}</Alert>
    </Sheet>
  );
}
