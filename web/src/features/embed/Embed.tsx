import type { JSX } from 'preact';
import { AS_PUZZLE } from '../../chess/share/embedding';
import { text } from '../../chess/share/text';
import { unpackStudy } from '../../platform/wasm/records';
import { Alert } from '../../ui/Alert';
import { EmbeddedPuzzle } from './EmbeddedPuzzle';
import { EmbeddedStudy } from './EmbeddedStudy';

/** The board in another site's page. `address` is what follows the `#`: see `embedCode`. */
export function Embed({ address }: { address: string }): JSX.Element {
  const [payload = '', ...rest] = address.split('/');
  const opened = unpackStudy(payload);
  if ('refusal' in opened) {
    return (
      <main class="page">
        <h1>Mekong</h1>
        <Alert>{text(`link.${opened.refusal}`)}</Alert>
      </main>
    );
  }
  const { study } = opened;
  return rest[0] === AS_PUZZLE && study.moves.length > 1 ? (
    <EmbeddedPuzzle study={study} />
  ) : (
    <EmbeddedStudy study={study} payload={payload} standpoint={rest} />
  );
}
