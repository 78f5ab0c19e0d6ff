/** Edits of a study. Each returns a new one, with the index that the move in question now has. */
import { childrenOf, pathTo, START, type Study, type StudyMove } from '../../../data/studies/study';

export interface Place {
  study: Study;
  at: number;
}

/** Follows the move if the study has it, and adds it otherwise. */
export function withMove({ study, at }: Place, uci: string, count: StudyMove['count']): Place {
  const known = study.moves.findIndex((move) => move.parent === at && move.uci === uci && move.count === count);
  if (known >= 0) return { study, at: known };
  const moves = [...study.moves, { parent: at, uci, ...(count && { count }) }];
  return { study: { ...study, moves }, at: study.moves.length };
}

export function commentAt({ study, at }: Place): string | undefined {
  return (study.moves[at] ?? study).comment;
}

export function withNote({ study, at }: Place, note: Pick<StudyMove, 'comment' | 'marks'>): Place {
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

/** Without this move and all that follows it. The place is the move before. */
export function withoutMove({ study, at }: Place): Place {
  const [children, parent] = [childrenOf(study), study.moves[at]?.parent ?? START];
  children.set(parent, children.get(parent)?.filter((child) => child !== at) ?? []);
  return rebuilt(study, children, parent);
}

/** With the line to this move as the main one. */
export function promoted({ study, at }: Place): Place {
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
