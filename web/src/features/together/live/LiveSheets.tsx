import type { JSX } from 'preact';
import { Menu } from '../../../chess/frame/Menu';
import { ending, resultTitle } from '../../../chess/frame/wording';
import { ReportSheet } from '../../../chess/people/ReportSheet';
import { peopleText } from '../../../chess/people/text';
import { changeText } from '../../../chess/score/rating';
import { signedInId } from '../../../data/account';
import type { Phrase } from '../../../platform/api/generated';
import type { Outcome } from '../../../platform/rules/types';
import { t } from '../../../ui/i18n';
import { closeAnd, Question, type Reply } from '../../../ui/Question';
import { inPlace, paths } from '../../../ui/route';
import { RowButton } from '../../../ui/RowButton';
import { RowLink } from '../../../ui/RowLink';
import { Sheet } from '../../../ui/Sheet';
import { Switch } from '../../../ui/Switch';
import { BlockOpponent } from './BlockSwitch';
import { chooseTogether, together } from './choices';
import type { LiveController } from './controller';
import { Invitation } from './Invitation';
import { analyse, nextGame, rematch, review } from './navigation';
import { Opponent } from './Opponent';
import { joinAsAnother } from './prompt';
import { SecretCode } from './SecretCode';
import { text } from './text';
import { rulingText } from './wording';

const phrases: Phrase[] = ['hello', 'good-luck', 'good-move', 'oops', 'one-moment', 'thanks', 'good-game'];

interface Props {
  game: LiveController;
}

function Result({ game, outcome }: Props & { outcome: Outcome }): JSX.Element {
  const [{ players, event, status }, side] = [game.live.value, game.ownSide.value];
  const [own, opponent, next] = [side && players[side], game.opponentAccount.value, nextGame(game)];
  const [offered, isDeclined] = [game.offered.value, game.declined.value === 'rematch'];
  const aboutRematch = offered ? text(`offered.${offered}`) : isDeclined && text('declined.rematch');
  return (
    <Sheet title={resultTitle(game, outcome)} onClose={game.closeSheet}>
      <p>{ending(game, outcome)}</p>
      {own?.rating !== undefined && own.change !== undefined && (
        <p>{text('rating.now', { rating: String(Math.round(own.rating + own.change)), change: changeText(own) })}</p>
      )}
      {opponent && signedInId.value && <Opponent name={opponent} />}
      <p class={aboutRematch ? '' : 'unseen'} role="status">
        {aboutRematch}
      </p>
      <div class="buttons wrapping">
        <button class="button" disabled={status !== 'ended'} onClick={() => review(game)}>
          {t('game.review')}
        </button>
        <a class={event?.arena ? 'button primary' : 'button'} href={next.path} onClick={inPlace}>
          {next.label}
        </a>
        {!event && (
          <button
            class="button primary"
            autofocus
            disabled={!game.mayRematch.value}
            onClick={closeAnd(game.closeSheet, () => rematch(game))}
          >
            {t('game.rematch')}
          </button>
        )}
      </div>
    </Sheet>
  );
}

function Phrases({ game: { remote, closeSheet } }: Props): JSX.Element {
  return (
    <Sheet title={text('say')} onClose={closeSheet}>
      <div class="buttons wrapping">
        {phrases.map((phrase) => (
          <button
            key={phrase}
            class="button"
            onClick={closeAnd(closeSheet, () => remote.tell({ type: 'say', phrase }))}
          >
            {text(`phrase.${phrase}`)}
          </button>
        ))}
      </div>
      <div class="card">
        <PhraseSwitch />
      </div>
    </Sheet>
  );
}

function PhraseSwitch(): JSX.Element {
  const onChange = (phrases: boolean): void => chooseTogether({ phrases });
  return <Switch label={text('phrases.show')} on={together.value.phrases} onChange={onChange} />;
}

function MenuRows({ game }: Props): JSX.Element {
  const { sheet, remote, live, ownSide, isHost } = game;
  const [leave, opponent] = [joinAsAnother(game), game.opponentAccount.value];
  return (
    <>
      {/* No engine is offered while the game runs, to a spectator either. */}
      {live.value.status === 'ended' && (
        <RowButton icon="lens" label={t('game.analyse')} onClick={() => analyse(game)} />
      )}
      <RowButton icon="share" label={text('watch.invite')} onClick={() => (sheet.value = 'watch')} />
      {ownSide.value && remote.code && !isHost.value && (
        <RowButton icon="key" label={text('seat.code')} onClick={() => (sheet.value = 'seat')} />
      )}
      {leave && <RowButton icon="person" label={text('joinAsAnother')} onClick={leave} />}
      {opponent && <RowLink href={paths.player(opponent)} icon="person" label={<bdi>{opponent}</bdi>} />}
      {opponent && signedInId.value && <BlockOpponent name={opponent} />}
      <RowButton icon="flag" label={peopleText('report.game')} onClick={() => (sheet.value = 'report')} />
      {(!ownSide.value || isHost.value) && <PhraseSwitch />}
    </>
  );
}

export function LiveSheets({ game }: Props): JSX.Element | undefined {
  const [name, { outcome, drawOffered }, { remote, closeSheet }] = [game.sheet.value, game.state.position.value, game];
  const ask = (title: string, answer: Reply): JSX.Element => (
    <Question key={name} title={title} answers={[answer]} close={closeSheet} />
  );
  switch (name) {
    case 'menu':
      return (
        <Menu game={game}>
          <MenuRows game={game} />
        </Menu>
      );
    case 'result':
      return outcome && <Result game={game} outcome={outcome} />;
    case 'ruling':
      return (
        <Sheet title={text('status.called-off')} onClose={closeSheet}>
          <p>{rulingText(game)}</p>
          <a class="button primary" href={paths.join('')}>
            {text('code.enter')}
          </a>
        </Sheet>
      );
    case 'report':
      return <ReportSheet about={{ game: remote.id }} onClose={closeSheet} />;
    case 'phrases':
      return <Phrases game={game} />;
    case 'watch':
      return (
        <Sheet title={text('watch.invite')} onClose={closeSheet}>
          <Invitation path={paths.live(remote.id)} code={remote.id} subject={{ game: remote.id }} />
        </Sheet>
      );
    case 'seat':
      return <SecretCode title={text('seat.code')} code={remote.code ?? ''} onClose={closeSheet} />;
    case 'draw':
      return game.offered.value === 'draw' || (drawOffered && game.actor.value)
        ? ask(t('ask.draw.title'), [t('count.acceptDraw'), () => game.answer('accept', 'draw')])
        : ask(t('ask.offer.title'), [text('offer.draw'), () => game.answer('offer', 'draw')]);
    case 'resign':
      return ask(t('ask.resign.title'), [t('game.resign'), () => remote.tell({ type: 'resign' })]);
    case 'callOff':
      return ask(text('callOff.ask'), [text('callOff'), () => remote.tell({ type: 'call-off' })]);
    default:
      return undefined;
  }
}
