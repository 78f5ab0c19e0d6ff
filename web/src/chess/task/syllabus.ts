import type { Family } from '../../platform/rules/types';

export interface Entry {
  id: string;
  title: string;
}

/** What there is to learn, in the language on the screen. `app` hands it from the learning screens to the school's. */
export interface Syllabus {
  chapters: (family: Family) => (Entry & { lessons: Entry[] })[];
  themes: () => Entry[];
  chases: () => Entry[];
}

export function lessonsIn(syllabus: Syllabus, family: Family): Entry[] {
  return syllabus.chapters(family).flatMap(({ lessons }) => lessons);
}
