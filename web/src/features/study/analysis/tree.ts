/** Edits of a study. Each returns a new one, with the index that the move in question now has. */
import { childrenOf, isRecord, lineEnd, pathTo, START, type Study, type StudyMove } from '../../../data/studies/study';

export interface Place {
  study: Study;
  at: number;
}

function isRepeat(repeat: StudyMove, move: StudyMove | undefined): boolean {
  return repeat.opensTries === true && repeat.parent === move?.parent && repeat.uci === move.uci;
}

/** Where a move that is played here belongs: after the end of a game, in a variation. */
function placeForMove({ study, at }: Place): Place {
  const last = study.moves[at];
  if (!last || at !== lineEnd(study) || !isRecord(study)) return { study, at };
  const known = study.moves.findIndex((move) => isRepeat(move, last));
  if (known >= 0) return { study, at: known };
  const { parent, uci, count } = last;
  const moves: StudyMove[] = [...study.moves, { parent, uci, ...(count && { count }), opensTries: true }];
  return { study: { ...study, moves }, at: study.moves.length };
}

/** Follows the move if the study has it, and adds it otherwise. */
export function withMove(place: Place, uci: string, count: StudyMove['count']): Place {
  const { study, at } = placeForMove(place);
  const known = study.moves.findIndex((move) => move.parent === at && move.uci === uci && move.count === count);
  if (known >= 0) return { study, at: known };
  const moves = [...study.moves, { parent: at, uci, ...(count && { count }) }];
  return { study: { ...study, moves }, at: study.moves.length };
}

export function commentAt({ study, at }: Place): string | undefined {
  return (study.moves[at] ?? study).comment;
}

export function withNote({ study, at }: Place, note: Pick<StudyMove, 'comment' | 'before' | 'marks'>): Place {
  if (at === START) return { study: { ...study, comment: note.comment }, at };
  return {
    study: { ...study, moves: study.moves.map((move, index) => (index === at ? { ...move, ...note } : move)) },
    at,
  };
}

/** The study with only the moves that `children` reaches, in that order. */
function rebuilt(study: Study, children: Map<number, number[]>, at: number): Place {
  const places = new Map([[START, START]]);
  const moves: StudyMove[] = [];
  // A map's loop also visits what is added during it.
  for (const [old, parent] of places) {
    for (const child of children.get(old) ?? []) {
      const move = study.moves[child];
      if (move) places.set(child, moves.push({ ...move, parent }) - 1);
    }
  }
  return { study: { ...study, moves }, at: places.get(at) ?? START };
}

/** The study without these moves and all that follows them. */
function without(study: Study, isCut: (move: StudyMove, index: number) => boolean, at: number): Place {
  const children = childrenOf(study);
  study.moves.forEach((move, index) => {
    if (isCut(move, index))
      children.set(move.parent, children.get(move.parent)?.filter((child) => child !== index) ?? []);
  });
  return rebuilt(study, children, at);
}

function hasNote({ comment, before, marks }: StudyMove): boolean {
  return Boolean(comment) || Boolean(before) || Boolean(marks?.length);
}

/** The move that the one at `index` repeats, or else `index`. */
function originalOf({ moves }: Study, index: number): number {
  const repeat = moves[index];
  const original = moves.findIndex((move) => repeat && !move.opensTries && isRepeat(repeat, move));
  return original < 0 ? index : original;
}

/** Without this move and all that follows it. The place is the move before. */
export function withoutMove({ study, at }: Place): Place {
  const parent = study.moves[at]?.parent ?? START;
  const before = study.moves[parent];
  // A repeat is there only for the tries after it.
  const isLastTry = before?.opensTries && !hasNote(before) && childrenOf(study).get(parent)?.length === 1;
  if (isLastTry) return without(study, (_, index) => index === parent, originalOf(study, parent));
  return without(study, (move, index) => index === at || isRepeat(move, study.moves[at]), parent);
}

/** What is exported. Moves that were tried after a game's end are left out, unless one has a comment or a mark. */
export function withoutTries(study: Study): Study {
  const noted = new Set(study.moves.flatMap((move, index) => (hasNote(move) ? pathTo(study, index) : [])));
  const isCut = (move: StudyMove, index: number): boolean => move.opensTries === true && !noted.has(index);
  return study.moves.some(isCut) ? without(study, isCut, START).study : study;
}

/** With the tries that lead to this move straight after the game's last one. */
function withTriesJoined({ study, at }: Place): Place {
  const repeat = pathTo(study, at).find((index) => study.moves[index]?.opensTries);
  const original = repeat === undefined ? undefined : originalOf(study, repeat);
  if (original === undefined || original === repeat) return { study, at };
  const { comment, marks = [] } = study.moves[repeat ?? START] ?? {};
  const moves = study.moves.map((move, index): StudyMove => {
    if (move.parent === repeat) return { ...move, parent: original };
    if (index !== original || (!comment && marks.length === 0)) return move;
    return { ...move, comment: [move.comment, comment].join(' ').trim(), marks: [...(move.marks ?? []), ...marks] };
  });
  return without({ ...study, moves }, (_, index) => index === repeat, at === repeat ? original : at);
}

/** With the line to this move as the main one. */
export function promoted(place: Place): Place {
  const { study, at } = withTriesJoined(place);
  const children = childrenOf(study);
  for (const index of pathTo(study, at)) {
    const parent = study.moves[index]?.parent ?? START;
    children.set(parent, [index, ...(children.get(parent)?.filter((child) => child !== index) ?? [])]);
  }
  return rebuilt(study, children, at);
}

export function isMainLine({ study, at }: Place): boolean {
  const children = childrenOf(study);
  return pathTo(study, at).every((index) => children.get(study.moves[index]?.parent ?? START)?.[0] === index);
}
