import type { JSX } from 'preact';
import { PieceImage } from '../board/PieceImage';
import { t } from '../i18n';
import { stepName } from '../i18n/words';
import { colors, levelPoints, levels, sianStep } from '../rules';
import { Choice } from '../ui/Choice';
import { choices, choose, thinkingOptions, type Choices } from './choices';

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

function Practice(): JSX.Element {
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
  const sides = colors.map((value) => ({
    value,
    label: (
      <span class="beside">
        <PieceImage family={family} color={value} shape="king" size={26} />
        {t(`color.${value}`)}
      </span>
    ),
  }));
  return (
    <>
      <Choice
        label={t('start.level')}
        value={level}
        options={[...levels, 'practice' as const].map(levelOption)}
        onChange={(level) => choose({ level })}
      />
      {level === 'practice' && <Practice />}
      <Choice<Choices['side']>
        label={t('start.side')}
        value={side}
        options={[...sides, { value: 'random', label: t('start.random') }]}
        onChange={(side) => choose({ side })}
      />
    </>
  );
}
