import { Fragment, type JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { MoveText } from '../../../chess/notation/MoveText';
import type { Analysis, EngineLine } from '../../../platform/engine/protocol';
import { familyOf, viewGame } from '../../../platform/rules';
import type { GameRecord, MoveView } from '../../../platform/rules/types';
import { text } from './text';

/** No evaluation comes near this: it is a win that the tables prove. */
const PROVEN = 15_000;
const SHOWN_PLIES = 10;

function scoreText({ mate, centipawns = 0 }: EngineLine): string {
  if (mate !== undefined) return `#${mate}`.replace('-', '−');
  if (Math.abs(centipawns) > PROVEN) return centipawns > 0 ? '1–0' : '0–1';
  const tenths = Math.round(centipawns / 10);
  return `${tenths > 0 ? '+' : tenths < 0 ? '−' : ''}${(Math.abs(tenths) / 10).toFixed(1)}`;
}

/** The share of the point that White can expect. It stays where it was until the next is known. */
export function EvaluationBar({ chance, depth }: { chance?: number; depth?: number }): JSX.Element {
  const shown = useRef(0.5);
  const percent = Math.round(100 * (shown.current = chance ?? shown.current));
  return (
    <div class="evaluation-row">
      <div class="evaluation" role="img" aria-label={text('chance', { percent })}>
        <div style={{ width: `${percent}%` }} />
      </div>
      <small>{depth !== undefined && text('depth', { depth })}</small>
    </div>
  );
}

interface Props {
  record: GameRecord;
  fen: string;
  analysis?: Analysis;
  onPlay: (move: MoveView) => void;
}

export function Lines({ record: { variant, automatic }, fen, analysis, onPlay }: Props): JSX.Element {
  return (
    <ol class="lines" aria-label={text('lines')}>
      {analysis?.lines.map((line, rank) => {
        const { turns } = viewGame({ variant, automatic, fen, actions: line.moves.slice(0, SHOWN_PLIES) });
        return (
          <li key={rank}>
            <button onClick={() => turns[0] && onPlay(turns[0].move)}>
              <span class="line">
                <strong>{scoreText(line)}</strong>
                {turns.map(({ move }, ply) => (
                  <Fragment key={ply}>
                    {' '}
                    <span>
                      <MoveText move={move} family={familyOf(variant)} />
                    </span>
                  </Fragment>
                ))}
              </span>
            </button>
          </li>
        );
      })}
    </ol>
  );
}
