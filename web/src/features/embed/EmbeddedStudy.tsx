import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Board } from '../../chess/board/Board';
import { CountBar } from '../../chess/board/CountBar';
import { SquareGrid } from '../../chess/board/SquareGrid';
import { moveSentence, pieceName, variantName } from '../../chess/notation/words';
import { standpointIn } from '../../chess/share/link';
import { caption, resultText } from '../../chess/share/text';
import { StudyCursor } from '../../chess/study/cursor';
import { MoveTree } from '../../chess/study/MoveTree';
import { Steps } from '../../chess/study/Steps';
import { shapesIn } from '../../data/studies/comments';
import { recordAt, type Study } from '../../data/studies/study';
import { familyOf, opposite, viewPosition } from '../../platform/rules';
import { t } from '../../ui/i18n';
import { IconButton } from '../../ui/Icon';
import { paths } from '../../ui/route';
import { Frame } from './Frame';

interface Props {
  study: Study;
  /** The study, packed. */
  payload: string;
  /** The parts of the address that say where the sender stood. */
  standpoint: string[];
}

/** A game or a study to step through. */
export function EmbeddedStudy({ study, payload, standpoint }: Props): JSX.Element {
  const first = standpointIn(study, standpoint);
  const [cursor] = useState(() => new StudyCursor(study, first.at));
  const [orientation, setOrientation] = useState(first.side);
  const [at, family, named] = [cursor.at.value, familyOf(study.variant), caption(study)];
  const [position, lastMove] = [viewPosition(recordAt(study, at)), cursor.views.value[at]];
  const drawn = shapesIn((study.moves[at] ?? study).comment).map((shape) => shape.slice(1));
  const squares = (
    <SquareGrid
      orientation={orientation}
      describe={(square) =>
        position.pieces.filter((piece) => piece.square === square).map((piece) => pieceName(piece, family))
      }
      help=""
      onKey={() => false}
      onClick={() => undefined}
    />
  );
  return (
    <Frame
      title={named ?? variantName(study.variant)}
      subtitle={[named && variantName(study.variant), resultText(study.result)].filter(Boolean).join(' · ')}
      path={`${paths.shared(payload)}/${at}/${orientation}`}
      board={<Board {...{ family, position, orientation, lastMove, drawn }} controls={() => squares} />}
      actions={
        <Steps cursor={cursor}>
          <IconButton icon="flip" label={t('game.flip')} onClick={() => setOrientation(opposite(orientation))} />
        </Steps>
      }
    >
      {position.count && <CountBar count={position.count} />}
      <MoveTree cursor={cursor} empty={t('status.toMove', { color: t(`color.${position.turn}`) })} />
      <p class="unseen" role="log">
        {lastMove && moveSentence(lastMove, family)}
      </p>
    </Frame>
  );
}
