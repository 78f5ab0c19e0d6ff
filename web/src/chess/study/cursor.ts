import { computed, signal } from '@preact/signals';
import { childrenOf, lineEnd, START, type Study } from '../../data/studies/study';
import { viewMoves } from './moveViews';

/** A place in a study, and the ways to step through it. */
export class StudyCursor {
  readonly study;
  /** The index of the move that is shown, or `START`. */
  readonly at;
  readonly views = computed(() => viewMoves(this.study.value));
  readonly children = computed(() => childrenOf(this.study.value));

  constructor(study: Study, at?: number) {
    this.study = signal(study);
    this.at = signal(at !== undefined && (at === START || at in study.moves) ? at : lineEnd(study));
  }

  go(at: number | undefined): void {
    if (at !== undefined) this.at.value = at;
  }

  back(): void {
    this.go(this.study.value.moves[this.at.value]?.parent);
  }

  forward(): void {
    this.go(this.children.value.get(this.at.value)?.[0]);
  }

  toEnd(): void {
    this.go(lineEnd(this.study.value, this.at.value));
  }

  /** To the next alternative to the present move, or with -1 to the one before. */
  sideways(step: number): void {
    const siblings = this.children.value.get(this.study.value.moves[this.at.value]?.parent ?? NaN);
    this.go(siblings?.[siblings.indexOf(this.at.value) + step]);
  }
}
