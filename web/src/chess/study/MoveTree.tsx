import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { wordsIn } from '../../data/studies/comments';
import { recordAt, START } from '../../data/studies/study';
import { familyOf, firstMoveNumber } from '../../platform/rules';
import { t } from '../../ui/i18n';
import { MoveText } from '../notation/MoveText';
import type { StudyCursor } from './cursor';
import './study.css';

/** The annotation marks that have a sign, by their number in PGN less one. */
export const GLYPHS = ['!', '?', '!!', '??', '!?', '?!'];

/** The moves as running text, with the variations in brackets. `empty` is said where there is no move. */
export function MoveTree({ cursor, empty }: { cursor: StudyCursor; empty?: string }): JSX.Element {
  const [study, at, views, children] = [cursor.study.value, cursor.at.value, cursor.views.value, cursor.children.value];
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const top = box.current?.querySelector<HTMLElement>('[aria-current]')?.offsetTop ?? 0;
    box.current?.scrollTo(0, top + 22 - box.current.clientHeight / 2);
  }, [at]);

  const comment = (words: string | undefined, key: string): JSX.Element[] =>
    wordsIn(words).trim()
      ? [
          <q key={key} dir="auto">
            {wordsIn(words)}
          </q>,
        ]
      : [];
  const move = (index: number, ply: number, opens: boolean): JSX.Element[] => {
    const [{ marks = [], count, before, comment: words } = {}, view] = [study.moves[index], views[index]];
    const number = ply % 2 === 0 ? `${ply / 2}.` : (opens || wordsIn(before) !== '') && `${(ply - 1) / 2}…`;
    const button = view && (
      <button
        key={index}
        class={count}
        title={count && t(`say.${count}`, { color: t(`color.${view.piece.color}`) })}
        aria-current={index === at ? 'step' : undefined}
        tabIndex={index === Math.max(at, 0) ? 0 : -1}
        onClick={() => cursor.go(index)}
      >
        {number && <span class="number">{number}</span>}
        <MoveText move={view} family={familyOf(study.variant)} />
        {marks.map((mark) => GLYPHS[mark - 1] ?? ` $${mark}`)}
      </button>
    );
    return [...comment(before, `${index} before`), ...(button ? [button] : []), ...comment(words, `${index} comment`)];
  };
  /** `ply` is twice the move number, and one more for Black. */
  const line = (siblings: number[], ply: number): JSX.Element[] => {
    const parts: JSX.Element[] = [];
    for (let [main, ...others] = siblings, opens = true; main !== undefined; ply++) {
      const variations = others.map((other) => (
        <span key={`${other} line`} class="variation">
          {line([other], ply)}
        </span>
      ));
      parts.push(...move(main, ply, opens), ...variations);
      opens = others.length > 0 || wordsIn(study.moves[main]?.comment) !== '';
      [main, ...others] = children.get(main) ?? [];
    }
    return parts;
  };

  const first = 2 * firstMoveNumber(recordAt(study, START)) + (views[0]?.piece.color === 'black' ? 1 : 0);
  return (
    <div ref={box} class="tree" role="group" aria-label={t('moves.label')}>
      {comment(study.comment, 'comment')}
      {study.moves.length === 0 ? <small>{empty}</small> : line(children.get(START) ?? [], first)}
    </div>
  );
}
