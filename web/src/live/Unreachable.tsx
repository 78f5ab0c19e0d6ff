import type { JSX } from 'preact';
import './live.css';
import { text } from './text';

/** Says how to start a server that other devices can reach. */
export function Unreachable(): JSX.Element {
  return (
    <p class="warning unreachable">
      {text('invite.unreachable')} <kbd>mekong serve --host 0.0.0.0</kbd>
    </p>
  );
}
