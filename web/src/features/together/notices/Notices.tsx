/** All that other people's doings put over a screen. There is one notice at a time, the most urgent. */
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { playSound } from '../../../chess/board/sound';
import { challenges, closeChallenge } from '../../../data/live/challenges';
import { dailyNews, dismissNews } from '../../../data/live/daily';
import { dismissJoined, joinedGames } from '../../../data/live/invitations';
import { stopSeeking } from '../../../data/live/seeking';
import { seek } from '../../../data/live/seek';
import type { LiveGame, Played } from '../../../platform/api/generated';
import { opposite } from '../../../platform/rules';
import { t } from '../../../ui/i18n';
import { route } from '../../../ui/route';
import { Answers } from '../friends/Answers';
import { friendsText } from '../friends/text';
import { playerText, termsText, text } from '../live/text';
import { newsText } from '../pairing/text';
import { Notice } from './Notice';
import { Seeking } from './Seeking';

/** Challenges that the player has closed without an answer. They stay under Friends. */
const putAside = signal<readonly string[]>([]);

function setAside(id: string): void {
  putAside.value = [...putAside.value, id];
}

/** For an inviter who has left the waiting room. */
function Joined({ game, seat }: Played): JSX.Element {
  useEffect(() => playSound('star'), []);
  const name = game.players[opposite(seat)]?.name;
  const says = name ? text('joined', { name }) : text('joined.guest');
  return <Notice says={says} game={game.id} onClose={() => dismissJoined(game.id)} />;
}

function Challenge({ game }: { game: LiveGame }): JSX.Element {
  useEffect(() => playSound('star'), []);
  const says = (
    <>
      <strong>{text('invited.by', { name: playerText(game.players.white ?? game.players.black) })}</strong>
      <small>{termsText(game)}</small>
    </>
  );
  return <Notice says={says} onClose={() => setAside(game.id)} answers={<Answers id={game.id} />} />;
}

function MostUrgent({ isAtHub }: { isAtHub: boolean }): JSX.Element | null {
  const [screen, id] = route.value;
  const shown = screen === 'live' ? id?.toUpperCase() : undefined;

  const joined = joinedGames.value.find(({ game }) => game.id !== shown);
  if (joined) return <Joined key={joined.game.id} {...joined} />;

  const game = challenges.value.find(
    ({ id, status }) => !putAside.value.includes(id) && (status !== 'open' || (id !== shown && screen !== 'friends')),
  );
  if (game?.status === 'open') return <Challenge key={game.id} game={game} />;
  if (game?.challenged) {
    const { name, refusal = 'declined' } = game.challenged;
    const close = (): void => {
      setAside(game.id);
      void closeChallenge(game.id);
    };
    return <Notice says={friendsText(`refused.${refusal}`, { name })} onClose={close} />;
  }

  const waitEnded = !isAtHub && !seek.value && newsText();
  if (waitEnded) return <Notice says={waitEnded} onClose={stopSeeking} />;

  const news = dailyNews.value.find(({ game, kind }) => game !== shown || kind === 'missed');
  if (!news) return null;
  const says = friendsText(`daily.${news.kind}`, { name: news.opponent ?? t('game.guest') });
  return <Notice says={says} game={news.game === shown ? undefined : news.game} onClose={() => dismissNews(news)} />;
}

export function Notices(): JSX.Element {
  const [screen, page] = route.value;
  const isAtHub = screen === 'together' && !page;
  return (
    <>
      <MostUrgent isAtHub={isAtHub} />
      {seek.value && <Seeking current={seek.value} isAtHub={isAtHub} />}
    </>
  );
}
