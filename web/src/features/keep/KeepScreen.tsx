import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { signedInId } from '../../data/account';
import { backupOf } from '../../data/backup/players';
import { owner } from '../../data/owner';
import { download } from '../../platform/deliver';
import { isInApp } from '../../platform/device';
import { install, mayInstall, wayToInstall } from '../../platform/install';
import { Heading } from '../../ui/Heading';
import { t } from '../../ui/i18n';
import { Icon } from '../../ui/Icon';
import { paths } from '../../ui/route';
import { RowLink } from '../../ui/RowLink';
import { isAtRisk } from './advice';
import { useCarryingLink } from './carrying';
import { CopyButton } from './CopyButton';
import './keep.css';
import { Leave } from './Leave';
import { text } from './text';

function StepsOnIos(): JSX.Element {
  const link = useCarryingLink();
  return (
    <ol>
      {link !== false && (
        <li>
          <CopyButton content={link} label={text('copyProgress')} />
        </li>
      )}
      <li>
        <span class="grow">{text('ios.share')}</span>
        <Icon name="share" />
      </li>
      <li>
        <span class="grow">{text('ios.add')}</span>
        <Icon name="plus" />
      </li>
      <li>{text('ios.open')}</li>
    </ol>
  );
}

function Install(): JSX.Element {
  const way = wayToInstall();
  return (
    <section class="group keep">
      <h2>{text('install.title')}</h2>
      <p>{text(way === 'ios' ? 'ios.why' : 'install.why')}</p>
      {way === 'ios' && <StepsOnIos />}
      {way === 'offer' && (
        <button class="button primary" onClick={install}>
          {text('install.now')}
        </button>
      )}
      {!way && <small>{text('install.byMenu')}</small>}
    </section>
  );
}

function Copies(): JSX.Element {
  const [said, setSaid] = useState<'backup.saved' | 'unreadable'>();
  const backUp = (): void =>
    void backupOf([owner.peek()]).then(
      (file) => download(file) && setSaid('backup.saved'),
      () => setSaid('unreadable'),
    );
  return (
    <section class="group keep">
      <h2>{text('copies.title')}</h2>
      <p>{text(signedInId.value ? 'copies.signedIn' : isAtRisk() ? 'copies.atRisk' : 'copies.onlyHere')}</p>
      <div class="rows card">
        {!signedInId.value && (
          <RowLink href={paths.account} icon="person" label={text('account')} about={text('account.about')} />
        )}
        <button class="row" onClick={backUp}>
          <Icon name="download" />
          <span class="grow">
            {text('backup')}
            <small role="status">{text(said ?? 'backup.about')}</small>
          </span>
        </button>
        <RowLink href={paths.arrive()} icon="devices" label={text('arrive.title')} about={text('arrive.about')} />
      </div>
    </section>
  );
}

export function KeepScreen(): JSX.Element {
  return (
    <>
      <Heading back={paths.settings}>{t('keep.title')}</Heading>
      {isInApp() ? (
        <section class="group keep">
          <h2>{text('leave.title')}</h2>
          <p>{text('leave.why')}</p>
          <Leave />
        </section>
      ) : (
        mayInstall() && <Install />
      )}
      <Copies />
    </>
  );
}
