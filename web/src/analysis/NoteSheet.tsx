import type { JSX } from 'preact';
import { START } from '../studies/study';
import { Choice } from '../ui/Choice';
import { Sheet } from '../ui/Sheet';
import type { Desk } from './desk';
import { GLYPHS } from './MoveTree';
import { text } from './text';
import { isMainLine, promoted, withNote, withoutMove, type Place } from './tree';

const LONGEST_COMMENT = 5000;

/** All that can be done to the present move: a comment, a mark, making its line the main one, and deleting it. */
export function NoteSheet({ desk, onClose }: { desk: Desk; onClose: () => void }): JSX.Element {
  const { place } = desk;
  const { comment, marks = [] } = place.study.moves[place.at] ?? { comment: place.study.comment };
  const others = marks.filter((mark) => mark > GLYPHS.length);
  const edit = (change: (place: Place) => Place) => (): void => {
    desk.change(change(place));
    onClose();
  };
  return (
    <Sheet title={text('note')} onClose={onClose}>
      <textarea
        class="field comment"
        dir="auto"
        rows={3}
        maxLength={LONGEST_COMMENT}
        aria-label={text('comment')}
        value={comment ?? ''}
        onInput={({ currentTarget }) => desk.change(withNote(place, { comment: currentTarget.value || undefined }))}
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
              <button class="button" onClick={edit(promoted)}>
                {text('promote')}
              </button>
            )}
            <button class="button" onClick={edit(withoutMove)}>
              {text('cut')}
            </button>
          </div>
        </>
      )}
    </Sheet>
  );
}
