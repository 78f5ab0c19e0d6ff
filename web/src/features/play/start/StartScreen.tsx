import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { gameTitle } from '../../../chess/notation/words';
import { Score } from '../../../chess/score/Score';
import { role } from '../../../data/classes/role';
import { listedGames } from '../../../data/games/listing';
import { results } from '../../../data/journey/results';
import { ongoing } from '../../../data/live/collect';
import { owner, owners } from '../../../data/owner';
import { nameOf, profileOf } from '../../../data/players';
import { progress } from '../../../data/progress';
import { t } from '../../../ui/i18n';
import { Icon } from '../../../ui/Icon';
import { LanguageChoice } from '../../../ui/LanguageChoice';
import { playerName, Portrait } from '../../../ui/Portrait';
import { paths } from '../../../ui/route';
import { RowLink } from '../../../ui/RowLink';
import { DailyRow } from './DailyRow';
import { EvenGame, Levels } from './Levels';
import { NextOpponent } from './NextOpponent';
import { OfflineStatus } from './OfflineStatus';
import { OptionsSheet } from './OptionsSheet';
import './start.css';
import { Today } from './Today';

const FIRST_LESSON = 'rook';

/** Someone who is alone on the device, and has given no name, sees only the app's. */
function Title(): JSX.Element {
  if (owners.value.length === 1 && !nameOf()) {
    return (
      <>
        <img src="./icon.svg" alt="" width={34} height={34} />
        <h1 class="grow">{t('app.name')}</h1>
      </>
    );
  }
  const name = playerName(owner.value);
  return (
    <h1 class="grow">
      <a class="playing" href={paths.players} aria-label={t('player.change', { name })}>
        <Portrait {...profileOf()} size={38} />
        <bdi>{name}</bdi>
        <Icon name="next" />
      </a>
    </h1>
  );
}

function isNewcomer(): boolean {
  const hasLearnt = Object.keys(progress.value).some((name) => name.startsWith('lesson.'));
  return !hasLearnt && results.value.every(({ score }) => score < 1);
}

/** `children` is what else waits for the player, such as homework. */
export function StartScreen({ children }: { children?: ComponentChildren }): JSX.Element {
  const [sheet, setSheet] = useState<'options' | 'friend'>();
  const unfinished = listedGames.value.find(({ outcome }) => !outcome);
  const { isTeacher } = role.value;
  const school = (
    <div class="card">
      <RowLink href={paths.school} icon="book" label={t('school.title')} />
    </div>
  );
  return (
    <div class="home">
      <header class="brand">
        <Title />
        <LanguageChoice look="quiet" />
      </header>
      {children}
      {unfinished && (
        <a class="button primary continue" href={paths.game(unfinished.id)}>
          <span class="grow">
            {t('start.resume')}
            <small>{gameTitle(unfinished)}</small>
          </span>
          <Icon name="next" />
        </a>
      )}
      <DailyRow />
      {isTeacher && school}
      {!unfinished && !isTeacher && isNewcomer() && (
        <div class="card resume">
          <RowLink href={paths.lesson(FIRST_LESSON)} icon="book" label={<strong>{t('home.firstLesson')}</strong>} />
        </div>
      )}
      <NextOpponent isFirst={!unfinished} onOptions={() => setSheet('options')} />
      <Levels />
      <div class="tiles">
        <button class="card row" onClick={() => setSheet('friend')}>
          <Icon name="people" />
          <span class="grow">
            <strong>{t('start.friend')}</strong>
            <small>{t('home.friend.about')}</small>
          </span>
        </button>
        <a class="card row" href={paths.together}>
          <Icon name="devices" />
          <span class="grow">
            <strong>{t('together.title')}</strong>
            <small>{t(ongoing.value.length > 0 ? 'games.playing' : 'together.about')}</small>
          </span>
        </a>
        <Today />
      </div>
      {!isTeacher && school}
      <EvenGame />
      <Score />
      <OfflineStatus />
      {sheet && <OptionsSheet isForFriend={sheet === 'friend'} onClose={() => setSheet(undefined)} />}
    </div>
  );
}
