import type { JSX } from 'preact';
import type { Probe, Prospect } from '../../platform/engine/protocol';
import type { Color, Family, MoveView, PositionView } from '../../platform/rules/types';
import { MoveText } from '../notation/MoveText';
import './coach.css';
import { text } from './text';

function resultOf(prospect: Prospect | undefined, mover: Color): ['win' | 'draw' | 'loss', string] {
  if (!prospect?.inTime) return ['draw', text(prospect?.side === mover ? 'move.late' : 'move.draw')];
  const { side, isMate, moves } = prospect;
  if (side === mover) return ['win', isMate ? text('move.mate', { moves }) : text('move.win')];
  return ['loss', isMate ? text('move.mated', { moves }) : text('move.loss')];
}

interface Props {
  family: Family;
  position: PositionView;
  probe: Probe;
  onPlay: (move: MoveView) => void;
}

/** Every legal move with its exact result, the best first. */
export function MoveResults({ family, position, probe, onPlay }: Props): JSX.Element {
  return (
    <ul class="move-results" aria-label={text('moves.label')}>
      {probe.moves.map(({ uci, prospect }) => {
        const move = position.moves.find((move) => move.uci === uci);
        const [kind, words] = resultOf(prospect, position.turn);
        return (
          move && (
            <li key={uci}>
              <button class={kind} onClick={() => onPlay(move)}>
                <strong>
                  <MoveText move={move} family={family} />
                </strong>{' '}
                <small>{words}</small>
              </button>
            </li>
          )
        );
      })}
    </ul>
  );
}
