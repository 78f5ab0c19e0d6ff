import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Board } from '../../../chess/board/Board';
import { CountBar } from '../../../chess/board/CountBar';
import { targetMarks } from '../../../chess/board/ground';
import { MoveList } from '../../../chess/notation/MoveList';
import { moveSentence, pieceName, reasonSentence } from '../../../chess/notation/words';
import { viewGame } from '../../../platform/rules';
import type { Family } from '../../../platform/rules/types';
import { diagramAt, recordOf } from './diagram';
import type { Diagram } from './model';
import { text } from './text';

export function Figure({ diagram, family }: { diagram: Diagram; family: Family }): JSX.Element {
  const [ply, setPly] = useState(0);
  const { turns } = useMemo(() => viewGame(recordOf(diagram, family)), [diagram, family]);
  const { position, count, outcome } = diagramAt(diagram, family, ply);
  const [lastMove, isStart] = [turns[ply - 1]?.move, ply === 0];

  const marks = targetMarks(position, isStart ? diagram.movesFrom : undefined);
  for (const square of isStart ? (diagram.rings ?? []) : []) marks.set(square, `${marks.get(square) ?? ''} ringed`);
  const pieces = position.pieces.map((piece) => `${pieceName(piece, family)} ${piece.square}`).join(', ');
  return (
    <figure>
      <div role="img" aria-label={text('label.diagram', { pieces })}>
        <Board
          family={family}
          position={position}
          orientation="white"
          lastMove={lastMove}
          marks={marks}
          arrows={isStart ? diagram.arrows : []}
        />
      </div>
      {turns.length > 0 && <MoveList family={family} turns={turns} ply={ply} onStep={setPly} />}
      {count && <CountBar count={count} />}
      <figcaption aria-live="polite">
        <span class="unseen">{lastMove && moveSentence(lastMove, family)}</span>
        {outcome && reasonSentence(outcome)}
      </figcaption>
    </figure>
  );
}
