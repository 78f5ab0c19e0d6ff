import type { JSX } from 'preact';
import { Score } from '../games/Score';
import { gameTitle, listedGames } from '../games/listing';
import { t } from '../i18n';
import { LanguageChoice } from '../i18n/LanguageChoice';
import { ongoing } from '../live/collect';
import { OfflineStatus } from '../offline/OfflineStatus';
import { paths } from '../route';
import { Icon } from '../ui/Icon';
import { RowLink } from '../ui/RowLink';
import { choices } from './choices';
import { ComputerOptions } from './ComputerOptions';
import { FamilyChoice } from './FamilyChoice';
import { FriendOptions } from './FriendOptions';
import { startGame } from './newGame';
import { OpponentChoice } from './OpponentChoice';
import { RulesChoice } from './RulesChoice';
import './start.css';

export function StartScreen(): JSX.Element {
  const { opponent } = choices.value;
  const [latest] = listedGames.value;
  return (
    <>
      <header class="brand">
        <img src="./icon.svg" alt="" width={34} height={34} />
        <h1 class="grow">{t('app.name')}</h1>
        <LanguageChoice look="quiet" />
      </header>
      {latest && !latest.outcome && (
        <a class="card row resume" href={paths.game(latest.id)}>
          <span class="grow">
            <strong>{t('start.resume')}</strong>
            <small>{gameTitle(latest)}</small>
          </span>
          <Icon name="next" />
        </a>
      )}
      <FamilyChoice />
      <RulesChoice />
      <OpponentChoice />
      {opponent === 'computer' ? <ComputerOptions /> : <FriendOptions />}
      <button class="button primary play" onClick={() => startGame(choices.value)}>
        {t('start.play')}
      </button>
      <div class="card together">
        <RowLink
          href={paths.together}
          icon="devices"
          label={t('together.title')}
          about={t(ongoing.value.length > 0 ? 'games.playing' : 'together.about')}
        />
      </div>
      <Score />
      <OfflineStatus />
    </>
  );
}
