/** The lessons of each game, in order. */
import { mainVariants } from '../../../platform/rules';
import type { Family, Variant } from '../../../platform/rules/types';
import { kings } from './chapters/kings';
import { nets } from './chapters/nets';
import { pieces } from './chapters/pieces';
import { rules } from './chapters/rules';
import { strategy } from './chapters/strategy';
import { tactics } from './chapters/tactics';
import type { Chapter, Lesson } from './model';

const chapters = [pieces, kings, rules, tactics, nets, strategy];

export function chaptersOf(family: Family): Chapter[] {
  const belongs = ({ only = family }: { only?: Family }): boolean => only === family;
  return chapters.map(({ id, lessons }) => ({
    id,
    lessons: lessons.filter(belongs).map((lesson) => ({ ...lesson, steps: lesson.steps.filter(belongs) })),
  }));
}

export function lessonsOf(family: Family): Lesson[] {
  return chaptersOf(family).flatMap(({ lessons }) => lessons);
}

export function variantOf(lesson: Lesson, family: Family): Variant {
  return lesson.variants?.[family] ?? mainVariants[family][0];
}
