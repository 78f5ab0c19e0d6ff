/** The bar over every screen while a teacher teaches. It enlarges the type, and lets tablets follow. */
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo } from 'preact/hooks';
import { boardWatcher } from '../../../chess/board/shown';
import { moveText } from '../../../chess/notation/MoveText';
import { signedInId } from '../../../data/account';
import { changeRole, role } from '../../../data/classes/role';
import { Icon } from '../../../ui/Icon';
import { paths, route } from '../../../ui/route';
import { refusal, text } from '../classes/text';
import { Presenter } from './presenter';
import { shownOf } from './scene';
import './teaching.css';

/** The screens that fill a projector. */
const projected = ['lessons', 'puzzles', 'endgames', 'analysis', 'review'];
const MOST_MOVES_SHOWN = 5;

function Answers({ presenter }: { presenter: Presenter }): JSX.Element | null {
  const [poll, failure] = [presenter.poll.value, presenter.failure.value];
  if (failure) return <span role="alert">{refusal(failure)}</span>;
  if (!poll) return <span>{text(presenter.shown.value ? 'teach.following' : 'teach.open')}</span>;
  const moves = poll.moves.flatMap(({ uci, pupils }) => {
    const move = poll.shown.position.moves.find((legal) => legal.uci === uci);
    return move ? [{ move, pupils }] : [];
  });
  const count = moves.reduce((sum, { pupils }) => sum + pupils, 0);
  if (poll.isOpen || count === 0) return <strong>{text('teach.answers', { count })}</strong>;
  const others = moves.slice(MOST_MOVES_SHOWN).reduce((sum, { pupils }) => sum + pupils, 0);
  const rows = moves.slice(0, MOST_MOVES_SHOWN).map(({ move, pupils }) => ({ name: moveText(move), pupils }));
  return (
    <ol class="answers" aria-label={text('teach.answers', { count })}>
      {[...rows, ...(others > 0 ? [{ name: '…', pupils: others }] : [])].map(({ name, pupils }) => (
        <li key={name}>
          {name} <strong>{`×${pupils}`}</strong>
          <i style={{ width: `${(100 * pupils) / count}%` }} />
        </li>
      ))}
    </ol>
  );
}

export function TeachingBar(): JSX.Element {
  const [{ teaching }, account, [screen = '', id]] = [role.value, signedInId.value, route.value];
  const presenter = useMemo(
    () => (account && teaching !== 'projector' ? new Presenter(teaching, account) : undefined),
    [teaching, account],
  );
  useLayoutEffect(() => {
    // Another tab may have a board of its own.
    return boardWatcher.watch((family, scene) => document.hidden || presenter?.show(shownOf(family, scene)));
  }, [presenter]);
  useEffect(() => () => presenter?.leave(), [presenter]);
  useLayoutEffect(() => presenter?.dropQuestion(), [presenter, screen, id]);
  const isLarge = projected.includes(screen) && Boolean(id);
  useLayoutEffect(() => {
    const classes = isLarge ? ['teaching', 'large'] : ['teaching'];
    document.documentElement.classList.add(...classes);
    return () => document.documentElement.classList.remove(...classes);
  }, [isLarge]);

  const stop = (): void => {
    void presenter?.end();
    changeRole({ teaching: '' });
  };
  const isOpen = presenter?.poll.value?.isOpen;
  return (
    <aside class="teaching-bar unprinted" aria-label={text('teach')}>
      <a class="icon-button" href={paths.teach} aria-label={text('teach')}>
        <Icon name="screen" />
      </a>
      <div class="grow" role="status">
        {presenter ? <Answers presenter={presenter} /> : text('teach.projector')}
      </div>
      {presenter?.shown.value?.position.moves[0] && (
        <button class="button primary" onClick={() => (isOpen ? void presenter.close() : presenter.ask())}>
          {text(isOpen ? 'teach.reveal' : 'teach.ask')}
        </button>
      )}
      <button class="button" onClick={stop}>
        {text('teach.stop')}
      </button>
    </aside>
  );
}
