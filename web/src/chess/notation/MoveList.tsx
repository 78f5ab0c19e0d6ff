import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Family, TurnView } from '../../platform/rules/types';
import { t } from '../../ui/i18n';
import { IconButton } from '../../ui/Icon';
import './moves.css';
import { MoveText } from './MoveText';

interface Props {
  family: Family;
  turns: readonly TurnView[];
  /** The number of the first move. */
  firstNumber?: number;
  /** Signs such as `?` for some of the moves, by their index. */
  glyphs?: ReadonlyMap<number, string>;
  /** How many of the moves the board shows. */
  ply: number;
  onStep: (ply: number) => void;
}

/** Scrolls the list alone: `scrollIntoView` would move the page, and the board with it. */
function showCurrent(list: HTMLElement): void {
  const { offsetLeft = 0, offsetTop = 0, offsetWidth = 0 } = list.querySelector<HTMLElement>('[aria-current]') ?? {};
  list.scrollTo(offsetLeft + offsetWidth / 2 - list.clientWidth / 2, offsetTop - list.clientHeight / 2);
}

export function MoveList({ family, turns, firstNumber = 1, glyphs, ply, onStep }: Props): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const element = list.current;
    if (!element) return undefined;
    // An observer reports once at the start too, and again when the phone is turned.
    const observer = new ResizeObserver(() => showCurrent(element));
    observer.observe(element);
    return () => observer.disconnect();
  }, [ply, turns]);

  // A line may begin with Black's move.
  const skipped = turns[0]?.move.piece.color === 'black' ? 1 : 0;
  const numberOf = (index: number): string | undefined => {
    if ((index + skipped) % 2 === 0) return `${(index + skipped) / 2 + firstNumber}.`;
    return index === 0 ? `${firstNumber}…` : undefined;
  };
  const [atStart, atEnd] = [ply === 0, ply === turns.length];
  return (
    <div class="moves">
      <IconButton icon="first" label={t('moves.first')} disabled={atStart} onClick={() => onStep(0)} />
      <IconButton icon="previous" label={t('moves.previous')} disabled={atStart} onClick={() => onStep(ply - 1)} />
      <ol ref={list} aria-label={t('moves.label')}>
        {turns.length === 0 && <li class="fine">{t('moves.none')}</li>}
        {turns.map(({ move, count }, index) => (
          <li key={index} data-number={numberOf(index)}>
            <button
              aria-current={index + 1 === ply ? 'step' : undefined}
              tabIndex={index + 1 === Math.max(ply, 1) ? 0 : -1}
              title={count && t(`say.${count}`, { color: t(`color.${move.piece.color}`) })}
              class={count}
              onClick={() => onStep(index + 1)}
            >
              <MoveText move={move} family={family} />
              {glyphs?.has(index) && <strong>{glyphs.get(index)}</strong>}
            </button>
          </li>
        ))}
      </ol>
      <IconButton icon="next" label={t('moves.next')} disabled={atEnd} onClick={() => onStep(ply + 1)} />
      <IconButton icon="last" label={t('moves.last')} disabled={atEnd} onClick={() => onStep(turns.length)} />
    </div>
  );
}
