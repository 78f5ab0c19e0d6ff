import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { enterByPictures, letIn } from '../../../data/classes/signing';
import type { Owner } from '../../../data/owner';
import { Alert } from '../../../ui/Alert';
import { Heading } from '../../../ui/Heading';
import { IconButton } from '../../../ui/Icon';
import { paths } from '../../../ui/route';
import { replaceVisit } from '../../../ui/visits';
import { CODE_LENGTH, digits, Picture } from './Pictures';
import { refusalText, text } from './text';

export async function takeTablet(pupil: Owner): Promise<void> {
  await letIn(pupil);
  // Unlike `replaceScreen`, it never steps back, which would leave a card's address for Forward to find.
  replaceVisit(paths.start);
}

interface Props {
  /** The class's. */
  code: string;
  pupil: string;
  name: string;
}

/** Takes a pupil's picture code. It shows how many pictures were tapped but not which, since classmates look on. */
export function PicturePad({ code, pupil, name }: Props): JSX.Element {
  const [tapped, setTapped] = useState('');
  const [refusal, setRefusal] = useState<string>();
  const tap = async (digit: string): Promise<void> => {
    // No code has a picture twice running, so that is a double tap.
    if (tapped.endsWith(digit) || tapped.length === CODE_LENGTH) return;
    setTapped(tapped + digit);
    setRefusal(undefined);
    if (tapped.length + 1 < CODE_LENGTH) return;
    const answer = await enterByPictures(code, pupil, tapped + digit);
    if (answer.ok) await takeTablet(answer.value);
    setTapped('');
    setRefusal(answer.ok ? undefined : refusalText(answer, text('pad.wrong'), text('pad.missing')));
  };
  return (
    <>
      <Heading back={paths.class}>{name}</Heading>
      <div class="tapped">
        <span class="grow">{text('pad.about')}</span>
        <span role="img" aria-label={text('pad.tapped', { count: tapped.length })}>
          {Array.from({ length: CODE_LENGTH }, (_, place) => (
            <i key={place} class={place < tapped.length ? 'filled' : ''} />
          ))}
        </span>
        <IconButton
          icon="undo"
          label={text('pad.again')}
          disabled={tapped.length % CODE_LENGTH === 0}
          onClick={() => setTapped('')}
        />
      </div>
      <div class="picture-pad" aria-busy={tapped.length === CODE_LENGTH}>
        {digits.map((digit) => (
          <button key={digit} class="card" onClick={() => void tap(digit)}>
            <Picture digit={digit} size={64} />
          </button>
        ))}
      </div>
      <Alert>{refusal}</Alert>
    </>
  );
}
