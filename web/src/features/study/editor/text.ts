import { squareText } from '../../../chess/notation/squares';
import type { SetupProblem, Square } from '../../../platform/rules/types';
import { catalog, t } from '../../../ui/i18n';
import type english from './messages/en.json';

export const text = catalog<keyof typeof english>(
  import.meta.glob('./messages/*.json', { query: '?url', import: 'default', eager: true }),
);

/** The square that a problem is about, if it is about one. */
export function squareAtFault({ kind, text }: SetupProblem): Square | undefined {
  return kind === 'misplaced-pawn' || kind === 'leaper-not-home' ? (text as Square) : undefined;
}

/** How much of what was pasted a message repeats. */
const QUOTED = 20;

export function problemSentence(problem: SetupProblem): string {
  const { kind, color, role, found, most } = problem;
  const quoted = problem.text.length > QUOTED && kind !== 'other' ? `${problem.text.slice(0, QUOTED)}…` : problem.text;
  return text(`problem.${kind}`, {
    color: color ? t(`color.${color}`) : '',
    role: role ? t(`role.${role}`) : '',
    text: squareAtFault(problem) ? squareText(problem.text) : quoted,
    found,
    most,
  });
}
