import type { JSX } from 'preact';
import { FamilyChoice } from '../../../chess/options/FamilyChoice';
import { variantName } from '../../../chess/notation/words';
import { signedInId } from '../../../data/account';
import { choices } from '../../../data/choices';
import { seek, type Seek } from '../../../data/live/seek';
import { startSeeking, stopSeeking } from '../../../data/live/seeking';
import type { Activity, Terms } from '../../../platform/api/generated';
import { failureText } from '../../../ui/failure';
import { t } from '../../../ui/i18n';
import { paths } from '../../../ui/route';
import { Switch } from '../../../ui/Switch';
import { chooseTogether, together } from '../live/choices';
import { termsText, text as liveText, timeText } from '../live/text';
import { usePolled } from '../live/usePolled';
import { Countdown } from './Countdown';
import './pairing.css';
import { newsText } from './SeekNotice';
import { text } from './text';

const clocks = [
  { initial: 180, increment: 2 },
  { initial: 300, increment: 3 },
  { initial: 600, increment: 5 },
  { initial: 900, increment: 10 },
];

function waitingFor({ variant, clock, rated }: Terms, activity?: Activity): number {
  const isSame = (other: Terms): boolean =>
    other.variant === variant &&
    other.rated === rated &&
    other.clock?.initial === clock?.initial &&
    other.clock?.increment === clock?.increment;
  return activity?.pools.find(({ terms }) => isSame(terms))?.waiting ?? 0;
}

function Clocks({ activity }: { activity?: Activity }): JSX.Element {
  const [variant, rated] = [choices.value[choices.value.family], together.value.rated && !!signedInId.value];
  return (
    <>
      <FamilyChoice />
      <section class="group">
        <h2>{text('quick', { rules: variantName(variant) })}</h2>
        <div class="quick-clocks">
          {clocks.map((clock) => {
            const waiting = waitingFor({ variant, clock, rated }, activity);
            return (
              <button
                key={clock.initial}
                class="button primary"
                onClick={() => startSeeking({ variant, clock, rated })}
              >
                {timeText(clock)}
                {waiting > 0 && <small>{text('waiting', { waiting })}</small>}
              </button>
            );
          })}
        </div>
      </section>
      {signedInId.value && (
        <div class="card">
          <Switch label={liveText('rated')} on={rated} onChange={(rated) => chooseTogether({ rated })} />
        </div>
      )}
    </>
  );
}

function Waiting({ terms, failure, heldUntil }: Omit<Seek, 'key'>): JSX.Element {
  return (
    <section class="card seeking">
      <div role="status">
        <h2>{text('seeking')}</h2>
        <small>{termsText(terms)}</small>
      </div>
      {failure && <p class="warning">{`${failureText(failure)} ${liveText('reconnecting')}`}</p>}
      {heldUntil !== undefined && (
        <p class="warning">
          {text('held')} <Countdown until={heldUntil} />
        </p>
      )}
      <p class="fine">{text('meanwhile')}</p>
      <div class="buttons wrapping">
        <a class="button" href={paths.puzzle('rated')}>
          {text('puzzles')}
        </a>
        <a class="button" href={paths.start}>
          {text('computer')}
        </a>
      </div>
      <button class="link" onClick={stopSeeking}>
        {t('common.cancel')}
      </button>
    </section>
  );
}

/** A button for each usual clock, or the wait that one of them began. */
export function QuickPairing(): JSX.Element {
  const [current, latest] = [seek.value, newsText()];
  const answer = usePolled<Activity>('live/seeks', current?.key);
  const activity = answer?.ok ? answer.value : undefined;
  return (
    <>
      <p class={latest ? 'warning' : 'unseen'} role="status">
        {latest}
      </p>
      {current ? (
        <Waiting terms={current.terms} failure={current.failure} heldUntil={current.heldUntil} />
      ) : (
        <Clocks activity={activity} />
      )}
      <p class="fine">
        {activity ? text('activity', { waiting: activity.waiting, playing: activity.playing }) : '\u00a0'}
      </p>
    </>
  );
}
