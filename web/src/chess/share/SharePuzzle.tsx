import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { studyOf } from '../../data/studies/study';
import type { Variant } from '../../platform/rules/types';
import { packStudy } from '../../platform/wasm/records';
import { t } from '../../ui/i18n';
import { useSharing } from '../../ui/invite/address';
import { paths } from '../../ui/route';
import { Sheet } from '../../ui/Sheet';
import { solverOf, type Puzzle } from '../puzzles/puzzles';
import { AS_PUZZLE, embedCode } from './embedding';
import { copyEmbedCode, Preview, sendImage, sendLink, usePicture, useSending } from './Sending';
import { text } from './text';

interface Props {
  puzzle: Puzzle;
  variant: Variant;
  onClose: () => void;
}

/** None of these ways shows the solution. */
export function SharePuzzle({ puzzle, variant, onClose }: Props): JSX.Element {
  const study = useMemo(() => studyOf({ variant, fen: puzzle.fen, actions: puzzle.moves }), [puzzle, variant]);
  const [{ button, report }, picture, { address }] = [
    useSending(),
    usePicture(study, 0, solverOf(puzzle)),
    useSharing(),
  ];
  return (
    <Sheet title={t('common.share')} onClose={onClose}>
      <Preview picture={picture}>
        {button(text('share.puzzle'), () => sendLink(paths.puzzle('rated', puzzle.id)), true)}
        {button(text('share.picture'), () => picture && sendImage(picture.blob), picture !== undefined)}
        {button(text('share.embed'), () => copyEmbedCode(embedCode(address, [packStudy(study), AS_PUZZLE])))}
      </Preview>
      {report}
    </Sheet>
  );
}
