import { childrenOf, isRecord, mainLength, START, type Study } from './study';

function goesOn(comment = '', earlier = ''): boolean {
  return comment.startsWith(earlier);
}

function hasMovesOf(study: Study, earlier: Study): boolean {
  const replies = childrenOf(study);
  // Replies are matched in their order, since that says which line is the main one.
  const matches = new Map([[START, START]]);
  return earlier.moves.every(({ parent, uci, count, comment, before, marks = [] }, index) => {
    const match = replies.get(matches.get(parent) ?? START)?.shift();
    const move = match === undefined ? undefined : study.moves[match];
    matches.set(index, match ?? START);
    const isSame = move?.uci === uci && move.count === count;
    return (
      isSame &&
      goesOn(move.comment, comment) &&
      goesOn(move.before, before) &&
      marks.every((mark) => move.marks?.includes(mark))
    );
  });
}

/** Whether `study` says all that `earlier` does, so that nothing is lost if only it is kept. */
export function continues(study: Study, earlier: Study): boolean {
  return (
    study.variant === earlier.variant &&
    study.fen === earlier.fen &&
    Boolean(study.automatic) === Boolean(earlier.automatic) &&
    [study.result, '*'].includes(earlier.result) &&
    goesOn(study.comment, earlier.comment) &&
    earlier.tags.every(([name, value]) => study.tags.some((tag) => tag[0] === name && tag[1] === value)) &&
    hasMovesOf(study, earlier) &&
    (!isRecord(earlier) || mainLength(study) === mainLength(earlier))
  );
}
