import type { JSX } from 'preact';
import { gameTitle } from '../../../chess/notation/words';
import { ComputerOptions } from '../../../chess/options/ComputerOptions';
import { FamilyChoice } from '../../../chess/options/FamilyChoice';
import { FriendOptions } from '../../../chess/options/FriendOptions';
import { startGame } from '../../../chess/options/newGame';
import { OpponentChoice } from '../../../chess/options/OpponentChoice';
import { RulesChoice } from '../../../chess/options/RulesChoice';
import { Score } from '../../../chess/score/Score';
import { choices } from '../../../data/choices';
import { listedGames } from '../../../data/games/listing';
import { ongoing } from '../../../data/live/collect';
import { owner, owners } from '../../../data/owner';
import { nameOf, profileOf } from '../../../data/players';
import { t } from '../../../ui/i18n';
import { Icon } from '../../../ui/Icon';
import { LanguageChoice } from '../../../ui/LanguageChoice';
import { playerName, Portrait } from '../../../ui/Portrait';
import { paths } from '../../../ui/route';
import { RowLink } from '../../../ui/RowLink';
import { DailyRow } from './DailyRow';
import { OfflineStatus } from './OfflineStatus';
import './start.css';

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

export function StartScreen(): JSX.Element {
  const { opponent } = choices.value;
  const latest = listedGames.value.find(({ outcome }) => !outcome);
  return (
    <>
      <header class="brand">
        <Title />
        <LanguageChoice look="quiet" />
      </header>
      {latest && (
        <a class="card row resume" href={paths.game(latest.id)}>
          <span class="grow">
            <strong>{t('start.resume')}</strong>
            <small>{gameTitle(latest)}</small>
          </span>
          <Icon name="next" />
        </a>
      )}
      <DailyRow />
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
