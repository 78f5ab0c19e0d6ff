import type { JSX } from 'preact';
import { useSharing } from '../../../ui/invite/address';
import { codeText } from '../../../ui/invite/code';
import { Qr } from '../../../ui/invite/Qr';
import { SendLink, type Subject } from '../../../ui/invite/SendLink';
import { Unreachable } from '../../../ui/invite/Unreachable';
import './live.css';
import { text } from './text';

/** Three ways to the same place: a QR code, a code to type, and a link. */
export function Invitation({ path, code, subject }: { path: string; code: string; subject?: Subject }): JSX.Element {
  const { address, isReachable } = useSharing();
  const url = address + path;
  return (
    <div class="way-in">
      <Qr text={url} label={text('invite.qr')} />
      <p>
        <small>{text('code')}</small>
        <code>{codeText(code)}</code>
      </p>
      <small class="address">{url}</small>
      {!isReachable && <Unreachable />}
      <SendLink {...{ address, path, subject }} />
    </div>
  );
}
