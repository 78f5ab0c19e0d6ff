import type { JSX } from 'preact';
import { account, signedInId } from '../../../data/account';
import { knownArena } from '../../../data/live/arenas';
import type { Arena } from '../../../platform/api/generated';
import { Field, Form } from '../../../ui/Form';
import { t } from '../../../ui/i18n';
import { paths } from '../../../ui/route';
import { text as liveText } from '../live/text';
import type { ArenaController } from './controller';
import { text } from './text';

interface Props {
  controller: ArenaController;
  arena: Arena;
}

function Joining({ controller, arena }: Props): JSX.Element {
  if (arena.terms.rated && !signedInId.value) {
    return (
      <>
        <p>{text('rated')}</p>
        <a class="button primary" href={paths.signIn}>
          {t('account.signIn')}
        </a>
      </>
    );
  }
  return (
    <Form action={liveText('join')} send={({ name }) => controller.join(typeof name === 'string' ? name : undefined)}>
      {signedInId.value ? (
        <p class="fine">{liveText('join.as', { name: account.value?.name ?? '' })}</p>
      ) : (
        <Field name="name" label={text('name')} about={text('name.about')} autocomplete="off" />
      )}
    </Form>
  );
}

/** The one thing that the player can do next: join, return to a game, pause or carry on. */
export function Participation({ controller, arena }: Props): JSX.Element | null {
  const { me } = arena;
  if (me?.game && !controller.isWaiting.value) {
    return (
      <button class="button primary" onClick={() => void controller.play()}>
        {text('toGame')}
      </button>
    );
  }
  if (arena.ends_in === 0) return null;
  if (!me) return <Joining {...{ controller, arena }} />;
  if (!me.paused) {
    return (
      <div class="card row terms">
        <span class="grow" role="status">
          <strong>{text('waiting')}</strong>
          <small>{text('waiting.about')}</small>
        </span>
        <button class="button" onClick={() => void controller.leave()}>
          {text('pause')}
        </button>
      </div>
    );
  }
  return (
    <>
      <Form key="resume" action={text('resume')} send={() => controller.join()}>
        <p role="status">{text(`paused.${me.paused}`)}</p>
      </Form>
      {knownArena(arena.id)?.code && (
        <button class="link" onClick={() => controller.forgetPlayer()}>
          {liveText('joinAsAnother')}
        </button>
      )}
    </>
  );
}
