import { computed } from '@preact/signals';
import { gameWords } from '../../chess/notation/words';
import { themeName, themes } from '../../chess/puzzles/themes';
import type { Syllabus } from '../../chess/task/syllabus';
import type { Family } from '../../platform/rules/types';
import { endings } from './endgames/drills';
import { text as endgameText } from './endgames/text';
import { chaptersOf } from './lessons/course';
import { text as lessonText } from './lessons/text';

function titledChapters(family: Family): ReturnType<Syllabus['chapters']> {
  const words = gameWords(family);
  return chaptersOf(family).map((chapter) => ({
    id: chapter.id,
    title: lessonText(`chapter.${chapter.id}`, words),
    lessons: chapter.lessons.map(({ id }) => ({ id, title: lessonText(`title.${id}`, words) })),
  }));
}

/** A class's report looks up a title for every pupil, so they are worded only once for each language. */
const titled = computed(() => ({
  ouk: titledChapters('ouk'),
  makruk: titledChapters('makruk'),
  themes: themes.map((id) => ({ id, title: themeName(id) })),
  chases: endings.map(({ id }) => ({ id, title: endgameText(`ending.${id}`) })),
}));

export const syllabus: Syllabus = {
  chapters: (family) => titled.value[family],
  themes: () => titled.value.themes,
  chases: () => titled.value.chases,
};
