import { gameWords } from '../../chess/notation/words';
import { themeName, themes } from '../../chess/puzzles/themes';
import type { Syllabus } from '../../chess/task/syllabus';
import { endings } from './endgames/drills';
import { text as endgameText } from './endgames/text';
import { chaptersOf } from './lessons/course';
import { text as lessonText } from './lessons/text';

export const syllabus: Syllabus = {
  chapters: (family) =>
    chaptersOf(family).map((chapter) => ({
      id: chapter.id,
      title: lessonText(`chapter.${chapter.id}`, gameWords(family)),
      lessons: chapter.lessons.map(({ id }) => ({ id, title: lessonText(`title.${id}`, gameWords(family)) })),
    })),
  themes: () => themes.map((id) => ({ id, title: themeName(id) })),
  chases: () => endings.map(({ id }) => ({ id, title: endgameText(`ending.${id}`) })),
};
