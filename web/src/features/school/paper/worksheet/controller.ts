import { signal } from '@preact/signals';
import type { Puzzle } from '../../../../chess/puzzles/puzzles';
import { themes, type Theme } from '../../../../chess/puzzles/themes';
import { START, type Study } from '../../../../data/studies/study';
import { randomInteger } from '../../../../platform/random';
import type { Variant } from '../../../../platform/rules/types';
import { paths } from '../../../../ui/route';
import { positionTask, puzzleTask, type Task } from './tasks';

export const TASKS_A_PAGE = 6;
export const MOST_TASKS = 24;
/** Each is a third of a theme's puzzles, so that every theme has all three. */
export const levels = ['easy', 'middle', 'hard'] as const;
type Level = (typeof levels)[number];

interface Stock {
  puzzles: readonly Puzzle[];
  variant: Variant;
  studyWith: (id: string) => Study | undefined;
}

/** Chooses what is on a worksheet. */
export class WorksheetController {
  readonly theme = signal<Theme | undefined>(undefined);
  readonly level = signal<Level>('easy');
  readonly tasks = signal<Task[]>([]);
  readonly trouble = signal<'worksheet.lost' | 'worksheet.full' | 'noMore' | undefined>(undefined);
  /** Whether the sheet holds anything that the teacher has picked, added or kept. */
  private isEdited: boolean;

  /** `keys` are those of a sheet that was made before. With none, it starts with a page of puzzles. */
  constructor(
    private readonly stock: Stock,
    theme: string,
    keys: string,
  ) {
    this.theme.value = themes.find((known) => known === theme);
    const wanted = [...new Set(keys.split('.').filter(Boolean))];
    this.tasks.value = wanted.slice(0, MOST_TASKS).flatMap((key) => this.taskWith(key) ?? []);
    if (this.tasks.value.length < wanted.length) this.trouble.value = 'worksheet.lost';
    this.isEdited = wanted.length > 0;
    if (!this.isEdited) this.renew();
  }

  /** It opens this very sheet again, such as to print its answers another day. */
  get address(): string {
    return paths.worksheet(this.theme.value ?? 'mixed', this.tasks.value.map(({ key }) => key).join('.'));
  }

  /** Sets what kind of puzzle comes next. A sheet that is as it was drawn changes at once. */
  choose(kind: { theme: Theme | undefined } | { level: Level }): void {
    if ('level' in kind) this.level.value = kind.level;
    else this.theme.value = kind.theme;
    if (!this.isEdited) this.renew();
  }

  /** Puts a page of other puzzles in the place of all that is on it. */
  renew(): void {
    const old = this.tasks.value;
    const fresh = this.drawn(TASKS_A_PAGE, old);
    this.tasks.value = [];
    this.add(fresh.length === TASKS_A_PAGE ? fresh : this.drawn(TASKS_A_PAGE, []));
    this.isEdited = false;
  }

  addPuzzles(): void {
    this.add(this.drawn(TASKS_A_PAGE, this.tasks.value));
  }

  add(tasks: Task[]): void {
    const all = [...this.tasks.value, ...tasks.filter(({ key }) => !this.has(key))];
    this.isEdited = true;
    this.tasks.value = all.slice(0, MOST_TASKS);
    this.trouble.value = tasks.length === 0 ? 'noMore' : all.length > MOST_TASKS ? 'worksheet.full' : undefined;
  }

  has(key: string): boolean {
    return this.tasks.value.some((task) => task.key === key);
  }

  swap(old: Task): void {
    const [other] = this.drawn(1, this.tasks.value);
    this.tasks.value = this.tasks.value.map((task) => (task === old ? (other ?? old) : task));
    this.isEdited = true;
    this.trouble.value = other ? undefined : 'noMore';
  }

  remove(old: Task): void {
    this.tasks.value = this.tasks.value.filter((task) => task !== old);
    this.isEdited = true;
    this.trouble.value = undefined;
  }

  /** At random, and then the easiest first. */
  private drawn(count: number, besides: Task[]): Task[] {
    const byDifficulty = (a: Puzzle, b: Puzzle): number => a.difficulty - b.difficulty;
    const [theme, level] = [this.theme.value, levels.indexOf(this.level.value)];
    const all = this.stock.puzzles.filter((puzzle) => !theme || puzzle.themes.includes(theme)).sort(byDifficulty);
    const third = all.length / levels.length;
    const left = all
      .slice(level * third, (level + 1) * third)
      .filter(({ id }) => besides.every(({ key }) => key !== id));
    const picked = Array.from({ length: Math.min(count, left.length) }, () =>
      left.splice(randomInteger() % left.length, 1),
    );
    return picked
      .flat()
      .sort(byDifficulty)
      .map((puzzle) => puzzleTask(puzzle, this.stock.variant));
  }

  private taskWith(key: string): Task | undefined {
    const [id = '', at] = key.split('~');
    if (at === undefined) {
      const puzzle = this.stock.puzzles.find((known) => known.id === id);
      return puzzle && puzzleTask(puzzle, this.stock.variant);
    }
    const study = this.stock.studyWith(id);
    if (!study || !(Number(at) === START || Number(at) in study.moves)) return undefined;
    try {
      const task = positionTask(id, study, Number(at));
      return task.key === key ? task : undefined;
    } catch {
      return undefined;
    }
  }
}
