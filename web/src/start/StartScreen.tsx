import type { JSX } from 'preact';
import { Score } from '../games/Score';
import { gameTitle, listedGames } from '../games/listing';
import { t } from '../i18n';
import { LanguageChoice } from '../i18n/LanguageChoice';
import { OfflineStatus } from '../offline/OfflineStatus';
import { paths } from '../route';
import { Choice } from '../ui/Choice';
import { Icon } from '../ui/Icon';
import { choices, choose } from './choices';
import { ComputerOptions } from './ComputerOptions';
import { FamilyChoice } from './FamilyChoice';
import { FriendOptions } from './FriendOptions';
import { startGame } from './newGame';
import { RulesChoice } from './RulesChoice';
import './start.css';

export function StartScreen(): JSX.Element {
  const { opponent } = choices.value;
  const [latest] = listedGames.value;
  const opponents = (['computer', 'friend'] as const).map((value) => ({
    value,
    label: (
      <span class="beside">
        <Icon name={value === 'computer' ? 'chip' : 'people'} />
        {t(`start.${value}`)}
      </span>
    ),
  }));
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
      <Choice
        label={t('start.opponent')}
        value={opponent}
        options={opponents}
        onChange={(opponent) => choose({ opponent })}
      />
      {opponent === 'computer' ? <ComputerOptions /> : <FriendOptions />}
      <button class="button primary play" onClick={() => startGame(choices.value)}>
        {t('start.play')}
      </button>
      <Score />
      <OfflineStatus />
    </>
  );
}
