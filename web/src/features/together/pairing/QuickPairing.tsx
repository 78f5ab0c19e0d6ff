import type { JSX } from 'preact';
import { FamilyChoice } from '../../../chess/options/FamilyChoice';
import { variantName } from '../../../chess/notation/words';
import { signedInId } from '../../../data/account';
import { choices } from '../../../data/choices';
import { ongoing } from '../../../data/live/collect';
import { areSame, listDaily, termsOf } from '../../../data/live/listing';
import { seek, type Seek } from '../../../data/live/seek';
import { startSeeking, stopSeeking } from '../../../data/live/seeking';
import type { Activity, LiveGame, Terms } from '../../../platform/api/generated';
import { Alert } from '../../../ui/Alert';
import { failureText } from '../../../ui/failure';
import { t } from '../../../ui/i18n';
import { paths } from '../../../ui/route';
import { Switch } from '../../../ui/Switch';
import { useChange } from '../../../ui/useChange';
import { usePolled } from '../../../ui/usePolled';
import { chooseTogether, together } from '../live/choices';
import { Countdown } from '../live/Countdown';
import { termsText, text as liveText, timeText } from '../live/text';
import './pairing.css';
import { newsText, text } from './text';

const usual: Pick<Terms, 'clock' | 'days'>[] = [
  { clock: { initial: 180, increment: 2 } },
  { clock: { initial: 300, increment: 3 } },
  { clock: { initial: 600, increment: 5 } },
  { clock: { initial: 900, increment: 10 } },
  { days: 1 },
  { days: 3 },
];

interface Props {
  /** Other people's open challenges. */
  challenges: LiveGame[];
}

function Clocks({ activity, challenges }: Props & { activity?: Activity }): JSX.Element {
  const [variant, rated] = [choices.value[choices.value.family], together.value.rated && !!signedInId.value];
  const { send, failure } = useChange();
  // The server cannot tell that a guest's seats in other games are this player's.
  const isPlaying = ongoing.value.some(({ game }) => game.status === 'playing' && game.clock?.running);
  const playDaily = async (terms: Terms): ReturnType<typeof listDaily> => {
    const answer = await listDaily(terms);
    if (answer.ok) location.assign(paths.live(answer.value.game));
    return answer;
  };
  return (
    <>
      <div class="quick-clocks">
        {usual.map((time, index) => {
          const terms = { variant, rated, ...time };
          const waiting = time.days
            ? challenges.filter((game) => areSame(termsOf(game), terms)).length
            : (activity?.pools.find((pool) => areSame(pool.terms, terms))?.waiting ?? 0);
          const about = waiting > 0 ? text('waiting', { waiting }) : time.days && text('aMove');
          return (
            <button
              key={index}
              class={`button ${time.clock ? 'primary' : ''}`}
              disabled={isPlaying && !!time.clock}
              onClick={() => (time.clock ? startSeeking(terms) : void send(playDaily(terms)))}
            >
              {time.clock ? timeText(time.clock) : text('days', { days: time.days ?? 0 })}
              {about && <small>{about}</small>}
            </button>
          );
        })}
      </div>
      {isPlaying && <p class="fine">{t('problem.already-playing')}</p>}
      <Alert>{failure}</Alert>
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
export function QuickPairing({ challenges }: Props): JSX.Element {
  const [current, latest] = [seek.value, newsText()];
  const answer = usePolled<Activity>('live/seeks', current?.key);
  const activity = answer?.ok ? answer.value : undefined;
  return (
    <>
      <p class={latest ? 'warning' : 'unseen'} role="status">
        {latest}
      </p>
      {!current && <FamilyChoice />}
      <section class="group">
        {current ? (
          <Waiting terms={current.terms} failure={current.failure} heldUntil={current.heldUntil} />
        ) : (
          <>
            <h2>{text('quick', { rules: variantName(choices.value[choices.value.family]) })}</h2>
            <Clocks activity={activity} challenges={challenges} />
          </>
        )}
        <div class="quick-foot">
          <p class="fine">{activity && text('activity', { waiting: activity.waiting, playing: activity.playing })}</p>
          {!current && signedInId.value && (
            <Switch
              label={liveText('rated')}
              on={together.value.rated}
              onChange={(rated) => chooseTogether({ rated })}
            />
          )}
        </div>
      </section>
    </>
  );
}
