/** News of challenges and daily games, one at a time. It lies over any screen. */
import { signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { playSound } from '../../../chess/board/sound';
import { challenges, closeChallenge } from '../../../data/live/challenges';
import { dailyNews, dismissNews, type News } from '../../../data/live/daily';
import type { Challenged, LiveGame } from '../../../platform/api/generated';
import { t } from '../../../ui/i18n';
import { IconButton } from '../../../ui/Icon';
import { paths, route } from '../../../ui/route';
import { playerText, termsText, text } from '../live/text';
import { Answers } from './Answers';
import './friends.css';
import { friendsText } from './text';

/** Challenges that the player has closed without an answer. They stay under Friends. */
const putAside = signal<readonly string[]>([]);

function setAside(id: string): void {
  putAside.value = [...putAside.value, id];
}

function Notice(props: { look?: string; children: ComponentChildren }): JSX.Element {
  return (
    <aside class={`joined-notice ${props.look ?? ''}`} aria-label={friendsText('notice')}>
      {props.children}
    </aside>
  );
}

function Challenge({ game }: { game: LiveGame }): JSX.Element {
  useEffect(() => playSound('star'), []);
  return (
    <Notice look="challenge">
      <p class="grow" role="alert">
        <strong>{text('invited.by', { name: playerText(game.players.white ?? game.players.black) })}</strong>
        <small>{termsText(game)}</small>
      </p>
      <IconButton icon="close" label={t('common.close')} onClick={() => setAside(game.id)} />
      <Answers id={game.id} />
    </Notice>
  );
}

function Refused({ id, name, refusal = 'declined' }: { id: string } & Challenged): JSX.Element {
  const close = (): void => {
    setAside(id);
    void closeChallenge(id);
  };
  return (
    <Notice>
      <p class="grow" role="alert">
        {friendsText(`refused.${refusal}`, { name })}
      </p>
      <IconButton icon="close" label={t('common.close')} onClick={close} />
    </Notice>
  );
}

function DailyNews({ news, isAtGame }: { news: News; isAtGame: boolean }): JSX.Element {
  const dismiss = (): void => dismissNews(news);
  return (
    <Notice>
      <p class="grow" role="alert">
        {friendsText(`daily.${news.kind}`, { name: news.opponent ?? t('game.guest') })}
      </p>
      {!isAtGame && (
        <a class="button primary" href={paths.live(news.game)} onClick={dismiss}>
          {t('together.go')}
        </a>
      )}
      <IconButton icon="close" label={t('common.close')} onClick={dismiss} />
    </Notice>
  );
}

export function Notices(): JSX.Element | null {
  const [screen, id] = route.value;
  const shown = screen === 'live' ? id?.toUpperCase() : undefined;
  const game = challenges.value.find(
    ({ id, status }) => !putAside.value.includes(id) && (status !== 'open' || (id !== shown && screen !== 'friends')),
  );
  if (game?.status === 'open') return <Challenge key={game.id} game={game} />;
  if (game?.challenged) return <Refused id={game.id} {...game.challenged} />;
  const news = dailyNews.value.find(({ game, kind }) => game !== shown || kind === 'missed');
  return news ? <DailyNews news={news} isAtGame={news.game === shown} /> : null;
}
