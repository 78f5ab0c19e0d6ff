import type { JSX } from 'preact';
import { reasonSentence } from '../../../chess/notation/words';
import type { PositionView } from '../../../platform/rules/types';
import { Feedback } from '../../../ui/Feedback';
import { t } from '../../../ui/i18n';
import type { Tool } from './Palette';
import { text } from './text';

interface Props {
  /** Why there is no position. */
  fault?: string;
  position?: PositionView;
  tool: Tool;
}

function note({ position, tool }: Props): string {
  if (position?.outcome) return text('over', { reason: reasonSentence(position.outcome) });
  if (!position?.count) return text(`help.${typeof tool === 'string' ? tool : 'place'}`);
  const { side, number, lastNumber, movesLeft } = position.count;
  const [who, progress] = [
    t('count.who', { color: t(`color.${side}`) }),
    t('count.progress', { number, limit: lastNumber }),
  ];
  return `${who} · ${progress} · ${t('count.movesLeft', { moves: movesLeft })}`;
}

/** The most pressing thing to say: what is wrong, that the game is over, the count, or how the tool is used. */
export function Verdict(props: Props): JSX.Element {
  return <Feedback tone={props.fault ? 'wrong' : 'task'}>{props.fault ?? note(props)}</Feedback>;
}
