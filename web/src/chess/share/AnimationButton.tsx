import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Study } from '../../data/studies/study';
import { canShare } from '../../platform/deliver';
import type { Color } from '../../platform/rules/types';
import { animate, animatedMoves, MOST_PLIES } from './animation';
import { imageFile, save, sendImage, type Outcome, type Sending } from './Sending';
import { text } from './text';

interface Props {
  study: Study;
  at: number;
  orientation: Color;
  sending: Sending;
}

/** Makes the GIF. A browser lets a page share only straight after a tap, so sending it takes a second one. */
export function AnimationButton({ study, at, orientation, sending }: Props): JSX.Element {
  const [closing] = useState(() => new AbortController());
  useEffect(() => () => closing.abort(), [closing]);
  const [percent, setPercent] = useState<number>();
  const [gif, setGif] = useState<Blob>();

  const make = async (): Promise<Outcome | undefined> => {
    if (percent !== undefined) return undefined;
    if (animatedMoves(study, at).length > MOST_PLIES)
      return { said: text('share.gif-too-long', { moves: MOST_PLIES / 2 }) };
    setPercent(0);
    const onProgress = (done: number): void => setPercent(Math.round(100 * done));
    const made = await animate(study, at, orientation, onProgress, closing.signal).finally(() => setPercent(undefined));
    if (!made) return undefined;
    if (!canShare({ files: [imageFile(made)] })) return save(imageFile(made));
    setGif(made);
    return { said: text('share.gif-ready') };
  };
  if (gif) return sending.button(text('share.gif-send'), () => sendImage(gif), true);
  return sending.button(percent === undefined ? 'GIF' : `${percent}%`, make, true);
}
