import { Component, type JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Family, TurnView } from '../../platform/rules/types';
import { t } from '../../ui/i18n';
import { IconButton } from '../../ui/Icon';
import './moves.css';
import { MoveText } from './MoveText';

/** The plies in a part of the list. A move draws and lays out only its own part again. */
const PART = 16;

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

interface PartProps extends Required<Pick<Props, 'family' | 'turns' | 'firstNumber'>>, Pick<Props, 'glyphs'> {
  /** The index of its first move in the whole list. */
  from: number;
  /** The ply that is shown, if that concerns this part. */
  ply?: number;
}

class Part extends Component<PartProps> {
  override shouldComponentUpdate({ turns, ...next }: PartProps): boolean {
    const { props } = this;
    const hasSameTurns = turns.length === props.turns.length && turns.every((turn, at) => turn === props.turns[at]);
    return (
      !hasSameTurns ||
      (['family', 'firstNumber', 'glyphs', 'from', 'ply'] as const).some((name) => next[name] !== props[name])
    );
  }

  render({ family, turns, firstNumber, glyphs, from, ply }: PartProps): JSX.Element {
    // A line may begin with Black's move.
    const skipped = turns[0]?.move.piece.color === 'black' ? 1 : 0;
    const numberOf = (at: number): string | undefined => {
      if ((at + skipped) % 2 === 0) return `${(at + skipped) / 2 + firstNumber}.`;
      return at === 0 ? `${firstNumber}…` : undefined;
    };
    return (
      <ol role="none">
        {turns.map(({ move, count }, at) => (
          <li key={at} role="listitem" data-number={numberOf(at)}>
            <button
              value={from + at + 1}
              aria-current={from + at + 1 === ply ? 'step' : undefined}
              tabIndex={ply !== undefined && from + at + 1 === Math.max(ply, 1) ? 0 : -1}
              title={count && t(`say.${count}`, { color: t(`color.${move.piece.color}`) })}
              class={count}
            >
              <MoveText move={move} family={family} />
              {glyphs?.has(from + at) && <strong>{glyphs.get(from + at)}</strong>}
            </button>
          </li>
        ))}
      </ol>
    );
  }
}

/** Scrolls the list alone: `scrollIntoView` would move the page, and the board with it. */
function showCurrent(list: HTMLElement): void {
  const { offsetLeft = 0, offsetTop = 0, offsetWidth = 0 } = list.querySelector<HTMLElement>('[aria-current]') ?? {};
  list.scrollTo(offsetLeft + offsetWidth / 2 - list.clientWidth / 2, offsetTop - list.clientHeight / 2);
}

export function MoveList({ family, turns, firstNumber = 1, glyphs, ply, onStep }: Props): JSX.Element {
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = list.current;
    if (!element) return undefined;
    // An observer reports once at the start too, and again when the phone is turned.
    const observer = new ResizeObserver(() => showCurrent(element));
    observer.observe(element);
    return () => observer.disconnect();
  }, [ply, turns]);

  // Every part but the first begins with White's move.
  const skipped = turns[0]?.move.piece.color === 'black' ? 1 : 0;
  const parts = Array.from({ length: Math.ceil((turns.length + skipped) / PART) }, (_, part) => {
    const [from, to] = [Math.max(0, part * PART - skipped), (part + 1) * PART - skipped];
    const isCurrent = from < Math.max(ply, 1) && ply <= to;
    return (
      <Part
        key={part}
        {...{ family, glyphs, from }}
        turns={turns.slice(from, to)}
        firstNumber={firstNumber + (part * PART) / 2}
        ply={isCurrent ? ply : undefined}
      />
    );
  });
  const onClick = (event: MouseEvent): void => {
    const button = (event.target as Element).closest('button');
    if (button) onStep(Number(button.value));
  };
  const [atStart, atEnd] = [ply === 0, ply === turns.length];
  return (
    <div class="moves">
      <IconButton icon="first" label={t('moves.first')} disabled={atStart} onClick={() => onStep(0)} />
      <IconButton icon="previous" label={t('moves.previous')} disabled={atStart} onClick={() => onStep(ply - 1)} />
      <div ref={list} role="list" aria-label={t('moves.label')} onClick={onClick}>
        {turns.length === 0 && (
          <div class="fine" role="listitem">
            {t('moves.none')}
          </div>
        )}
        {parts}
      </div>
      <IconButton icon="next" label={t('moves.next')} disabled={atEnd} onClick={() => onStep(ply + 1)} />
      <IconButton icon="last" label={t('moves.last')} disabled={atEnd} onClick={() => onStep(turns.length)} />
    </div>
  );
}
