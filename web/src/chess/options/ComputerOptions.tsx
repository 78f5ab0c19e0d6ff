import type { JSX } from 'preact';
import { choices, choose, thinkingOptions, type Choices } from '../../data/choices';
import { levelPoints, levels, sianRung } from '../../platform/rules';
import { Choice } from '../../ui/Choice';
import { t } from '../../ui/i18n';
import { Switch } from '../../ui/Switch';
import { Creature } from '../opponents/Creature';
import { opponentName } from '../opponents/creatures';
import { chosenRung } from './newGame';
import './options.css';
import { SideChoice } from './SideChoice';
import { Times } from './Times';
import { TimeSelect } from './TimeSelect';

function levelOption(value: Choices['level']): { value: Choices['level']; label: JSX.Element } {
  const isPractice = value === 'practice';
  return {
    value,
    label: (
      <>
        {t(isPractice ? 'start.others' : `level.${value}`)}
        <small>{isPractice ? t('start.forStars') : t('common.points', { points: levelPoints(value) })}</small>
      </>
    ),
  };
}

/** Any of the journey's opponents. Here Sian plays at full strength. */
export function Practice(): JSX.Element {
  const rung = chosenRung(choices.value);
  return (
    <>
      <label class="strength">
        <span class="unseen">{t('start.strength')}</span>
        <input
          type="range"
          min={1}
          max={sianRung()}
          value={rung}
          aria-valuetext={opponentName(rung)}
          onInput={(event) => choose({ rung: event.currentTarget.valueAsNumber })}
        />
        <Creature rung={rung} size={40} />
        <strong aria-hidden="true">{opponentName(rung)}</strong>
      </label>
      {rung === sianRung() && (
        <Choice
          label={t('start.thinkingTime')}
          look="titled"
          value={choices.value.thinkingSeconds}
          options={thinkingOptions.map((seconds) => ({ value: seconds, label: t('start.seconds', { seconds }) }))}
          onChange={(thinkingSeconds) => choose({ thinkingSeconds })}
        />
      )}
    </>
  );
}

export function ComputerClock(): JSX.Element {
  const { computerClock, computerMinutes, computerIncrement } = choices.value;
  return (
    <div class="rows card">
      <Switch label={t('start.clock')} on={computerClock} onChange={(computerClock) => choose({ computerClock })} />
      <Times isOn={computerClock}>
        <TimeSelect
          label={t('start.yourTime')}
          value={computerMinutes}
          onChange={(computerMinutes) => choose({ computerMinutes })}
        />
        <TimeSelect
          label={t('start.increment')}
          isIncrement
          value={computerIncrement}
          onChange={(computerIncrement) => choose({ computerIncrement })}
        />
      </Times>
    </div>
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
      <ComputerClock />
    </>
  );
}
