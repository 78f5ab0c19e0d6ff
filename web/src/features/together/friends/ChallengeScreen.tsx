import type { JSX } from 'preact';
import { peopleText } from '../../../chess/people/text';
import type { Relation } from '../../../platform/api/generated';
import { failureText } from '../../../ui/failure';
import { Heading } from '../../../ui/Heading';
import { t } from '../../../ui/i18n';
import { paths } from '../../../ui/route';
import { useAnswer } from '../../../ui/useAnswer';
import { InviteForm } from '../live/InviteForm';

/** The terms of a challenge. `name` is as the address has it. */
export function ChallengeScreen({ name }: { name: string }): JSX.Element {
  const answer = useAnswer<Relation>(`friends/${name}`);
  if (answer?.ok) return <InviteForm opponent={answer.value.name} />;
  return (
    <>
      <Heading back={paths.friends}>{peopleText('challenge')}</Heading>
      <p class="fine">{answer ? failureText(answer) : t('server.loading')}</p>
    </>
  );
}
