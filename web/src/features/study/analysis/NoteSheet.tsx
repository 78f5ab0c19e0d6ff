import type { JSX } from 'preact';
import { START } from '../../../data/studies/study';
import { Choice } from '../../../ui/Choice';
import { Sheet } from '../../../ui/Sheet';
import type { Desk } from './desk';
import { commentOf, shapesIn, wordsIn } from './drawing';
import { GLYPHS } from './MoveTree';
import { text } from './text';
import { commentAt, isMainLine, promoted, withNote } from './tree';

const LONGEST_COMMENT = 5000;

/** All that can be done to the present move: a comment, a mark, making its line the main one, and deleting it. */
export function NoteSheet({ desk, onClose }: { desk: Desk; onClose: () => void }): JSX.Element {
  const { place } = desk;
  const [comment, marks = []] = [commentAt(place), place.study.moves[place.at]?.marks];
  const others = marks.filter((mark) => mark > GLYPHS.length);
  const edit = (change: () => void) => (): void => {
    change();
    onClose();
  };
  return (
    <Sheet title={text('note')} onClose={onClose}>
      <textarea
        class="field"
        dir="auto"
        rows={3}
        maxLength={LONGEST_COMMENT}
        aria-label={text('comment')}
        value={wordsIn(comment)}
        onInput={({ currentTarget }) =>
          desk.change(withNote(place, { comment: commentOf(currentTarget.value, shapesIn(comment)) }))
        }
      />
      {place.at !== START && (
        <>
          <Choice
            label={text('mark')}
            value={marks.find((mark) => !others.includes(mark)) ?? 0}
            options={['–', ...GLYPHS].map((label, value) => ({ value, label }))}
            onChange={(mark) => desk.change(withNote(place, { marks: mark ? [mark, ...others] : others }))}
          />
          <div class="buttons">
            {!isMainLine(place) && (
              <button class="link" onClick={edit(() => desk.change(promoted(place)))}>
                {text('promote')}
              </button>
            )}
            <button class="link" onClick={edit(() => desk.cut())}>
              {text('cut')}
            </button>
          </div>
        </>
      )}
      <button class="button primary" onClick={onClose}>
        {text('done')}
      </button>
    </Sheet>
  );
}
