import type { JSX } from 'preact';
import { START } from '../../../data/studies/study';
import { Choice } from '../../../ui/Choice';
import { Sheet } from '../../../ui/Sheet';
import type { StudyController } from './controller';
import { withWords, wordsIn } from '../../../data/studies/comments';
import { GLYPHS } from '../../../chess/study/MoveTree';
import { text } from './text';
import { commentAt, isMainLine, promoted, withNote } from './tree';

const LONGEST_COMMENT = 5000;

interface FieldProps {
  label: string;
  comment: string | undefined;
  onChange: (comment: string | undefined) => void;
}

function CommentField({ label, comment, onChange }: FieldProps): JSX.Element {
  return (
    <textarea
      class="field"
      dir="auto"
      rows={3}
      maxLength={LONGEST_COMMENT}
      aria-label={label}
      placeholder={label}
      value={wordsIn(comment)}
      onInput={({ currentTarget }) => onChange(withWords(comment, currentTarget.value))}
    />
  );
}

/** All that can be done to the present move: a comment, a mark, making its line the main one, and deleting it. */
export function NoteSheet({ controller, onClose }: { controller: StudyController; onClose: () => void }): JSX.Element {
  const { place } = controller;
  const { before, marks = [] } = place.study.moves[place.at] ?? {};
  const others = marks.filter((mark) => mark > GLYPHS.length);
  const edit = (change: () => void) => (): void => {
    change();
    onClose();
  };
  return (
    <Sheet title={text('note')} onClose={onClose}>
      {before !== undefined && (
        <CommentField
          label={text('comment-before')}
          comment={before}
          // Emptied, it stays a text, so that the field does not vanish while it is in use.
          onChange={(changed = '') => controller.change(withNote(place, { before: changed }))}
        />
      )}
      <CommentField
        label={text('comment')}
        comment={commentAt(place)}
        onChange={(comment) => controller.change(withNote(place, { comment }))}
      />
      {place.at !== START && (
        <>
          <Choice
            label={text('mark')}
            value={marks.find((mark) => !others.includes(mark)) ?? 0}
            options={['–', ...GLYPHS].map((label, value) => ({ value, label }))}
            onChange={(mark) => controller.change(withNote(place, { marks: mark ? [mark, ...others] : others }))}
          />
          <div class="buttons">
            {!isMainLine(place) && (
              <button class="link" onClick={edit(() => controller.change(promoted(place)))}>
                {text('promote')}
              </button>
            )}
            <button class="link" onClick={edit(() => controller.cut())}>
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
