import type { JSX } from 'preact';
import { choices, choose, thinkingOptions, type Choices } from '../../data/choices';
import { levelPoints, levels, sianStep } from '../../platform/rules';
import { Choice } from '../../ui/Choice';
import { t } from '../../ui/i18n';
import { stepName } from '../notation/words';
import './options.css';
import { SideChoice } from './SideChoice';

function levelOption(value: Choices['level']): { value: Choices['level']; label: JSX.Element } {
  const isPractice = value === 'practice';
  return {
    value,
    label: (
      <>
        {t(isPractice ? 'start.practice' : `level.${value}`)}
        <small>{isPractice ? t('start.noPoints') : t('common.points', { points: levelPoints(value) })}</small>
      </>
    ),
  };
}

export function Practice(): JSX.Element {
  const { practiceStep, thinkingSeconds } = choices.value;
  return (
    <>
      <label class="strength">
        <span class="unseen">{t('start.strength')}</span>
        <input
          type="range"
          min={1}
          max={sianStep()}
          value={practiceStep}
          aria-valuetext={stepName(practiceStep)}
          onInput={(event) => choose({ practiceStep: event.currentTarget.valueAsNumber })}
        />
        <strong aria-hidden="true">{stepName(practiceStep)}</strong>
      </label>
      {practiceStep === sianStep() && (
        <Choice
          label={t('start.thinkingTime')}
          look="titled"
          value={thinkingSeconds}
          options={thinkingOptions.map((seconds) => ({ value: seconds, label: t('start.seconds', { seconds }) }))}
          onChange={(thinkingSeconds) => choose({ thinkingSeconds })}
        />
      )}
    </>
  );
}

export function ComputerOptions(): JSX.Element {
  const { level, side, family } = choices.value;
  return (
    <>
      <Choice
        label={t('start.level')}
        value={level}
        options={[...levels, 'practice' as const].map(levelOption)}
        onChange={(level) => choose({ level })}
      />
      {level === 'practice' && <Practice />}
      <SideChoice family={family} value={side} onChange={(side) => choose({ side })} />
    </>
  );
}
