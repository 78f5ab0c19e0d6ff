import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { FollowButton, relationPath } from '../../../chess/people/FollowButton';
import { ReportSheet } from '../../../chess/people/ReportSheet';
import { peopleText } from '../../../chess/people/text';
import { account, signedInId } from '../../../data/account';
import type { Blocked, Relation } from '../../../platform/api/generated';
import { request } from '../../../platform/api/request';
import { Alert } from '../../../ui/Alert';
import { t } from '../../../ui/i18n';
import { Question } from '../../../ui/Question';
import { paths } from '../../../ui/route';
import { useAnswer } from '../../../ui/useAnswer';
import { useChange } from '../../../ui/useChange';

interface Props {
  name: string;
  reportButton: JSX.Element;
}

function SignedInActions({ name, reportButton }: Props): JSX.Element {
  const { send, failure, revision } = useChange();
  const [isAsking, setAsking] = useState(false);
  const relation = useAnswer<Relation>(relationPath(name), revision);
  const blocks = useAnswer<Blocked>('account/blocks', revision);
  const isBlocked = blocks?.ok && blocks.value.names.includes(name);
  const block = (method: string): void => void send(request(method, `account/blocks/${encodeURIComponent(name)}`));
  const to = relation?.ok ? relation.value : undefined;
  return (
    <>
      <div class="buttons">
        {to && (!isBlocked || to.following) && <FollowButton to={to} send={send} />}
        {to?.may_challenge && (
          <a class="button primary" href={paths.challenge(name)}>
            {peopleText('challenge')}
          </a>
        )}
      </div>
      {to?.may_challenge === false && (
        <p class="fine">{isBlocked ? peopleText('blocked') : t('problem.no-challenges')}</p>
      )}
      <Alert>{failure}</Alert>
      <div class="guards">
        <button class="link" onClick={() => (isBlocked ? block('DELETE') : setAsking(true))}>
          {peopleText(isBlocked ? 'unblock' : 'block')}
        </button>
        {reportButton}
      </div>
      {isAsking && (
        <Question
          title={peopleText('block.ask', { name })}
          text={peopleText('block.about')}
          answers={[[peopleText('block'), () => block('PUT')]]}
          close={() => setAsking(false)}
        />
      )}
    </>
  );
}

/** Follow, Challenge, Block and Report, on another player's page. A guest can only report. */
export function Actions({ name }: { name: string }): JSX.Element | null {
  const [isReporting, setReporting] = useState(false);
  if (account.value?.name === name) return null;
  const reportButton = (
    <button class="link" onClick={() => setReporting(true)}>
      {peopleText('report')}
    </button>
  );
  return (
    <div class="player-actions">
      {signedInId.value ? (
        <SignedInActions name={name} reportButton={reportButton} />
      ) : (
        <div class="guards">
          <a class="link" href={paths.signIn}>
            {peopleText('signIn')}
          </a>
          {reportButton}
        </div>
      )}
      {isReporting && <ReportSheet about={{ name }} onClose={() => setReporting(false)} />}
    </div>
  );
}
