/** A link is a packed study, and then where its sender stood. Release 0.1 ignores that part, and opens the rest. */
import { lineEnd, recordAt, START, type Study } from '../../data/studies/study';
import { viewPosition } from '../../platform/rules';
import type { Color } from '../../platform/rules/types';
import { packStudy } from '../../platform/wasm/records';
import { paths } from '../../ui/route';

export function gameAddress(study: Study, at: number, side: Color): string {
  const isPlain = at === lineEnd(study) && side === 'white';
  return paths.shared(packStudy(study)) + (isPlain ? '' : `/${at}/${side}`);
}

/** Only the position after the move at `at`, with its comment, which holds its arrows too. */
export function positionAddress(study: Study, at: number, side: Color): string {
  const [{ variant, automatic }, { comment }] = [study, study.moves[at] ?? study];
  const { fen } = viewPosition(recordAt(study, at));
  return gameAddress({ variant, automatic, fen, comment, tags: [], result: '*', moves: [] }, START, side);
}

/** Where the parts after the packed study say that the sender stood. A chat may have added a full stop to them. */
export function standpointIn(study: Study, [at = '', side = '']: string[]): { at: number; side: Color } {
  const index = parseInt(at);
  return {
    at: index === START || index in study.moves ? index : lineEnd(study),
    side: side.startsWith('b') ? 'black' : 'white',
  };
}
