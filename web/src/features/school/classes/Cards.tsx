/** How pupils get in: the class's code on the wall, and a card for each. */
import type { JSX } from 'preact';
import type { Class } from '../../../platform/api/generated';
import { printPage } from '../../../platform/deliver';
import { Heading } from '../../../ui/Heading';
import { Icon } from '../../../ui/Icon';
import { useSharing } from '../../../ui/invite/address';
import { codeText } from '../../../ui/invite/code';
import { Qr } from '../../../ui/invite/Qr';
import { Unreachable } from '../../../ui/invite/Unreachable';
import { paths } from '../../../ui/route';
import { Pictures } from '../pupil/Pictures';
import { text } from './text';

export function ClassCode({ taught: { id, name, code } }: { taught: Class }): JSX.Element {
  const { address, isReachable } = useSharing();
  return (
    <>
      <Heading back={paths.taught(id, 'pupils')}>{name}</Heading>
      {!isReachable && <Unreachable />}
      <div class="class-code">
        <Qr text={address + paths.classCode(code)} label={text('code.qr')} />
        <div>
          <p>{text('code.about')}</p>
          <strong>{address.replace(/\/$/, '')}</strong>
          <p>{text('code.then')}</p>
          <code>{codeText(code)}</code>
        </div>
      </div>
    </>
  );
}

/** Ten to a page, to be cut apart. `only` is one pupil's id. */
export function Cards({ taught, only }: { taught: Class; only?: string }): JSX.Element {
  const { address, isReachable } = useSharing();
  const cards = taught.pupils.map((pupil, place) => ({ ...pupil, place })).filter(({ id }) => !only || id === only);
  return (
    <>
      <div class="stack unprinted">
        <Heading back={paths.taught(taught.id, 'pupils')}>{text('cards')}</Heading>
        <small>{text('cards.about')}</small>
        {!isReachable && <Unreachable />}
        <button class="button" onClick={printPage}>
          <Icon name="printer" />
          {text('print')}
        </button>
      </div>
      <ul class="pupil-cards">
        {cards.map(({ id, name, pictures, card, place }) => (
          <li key={id}>
            <strong>
              {place + 1}. <bdi>{name}</bdi>
            </strong>
            <div>
              <Pictures code={pictures} size={40} />
              <small>
                <bdi>{taught.name}</bdi> · <code>{codeText(taught.code)}</code>
              </small>
              <small>{address.replace(/\/$/, '')}</small>
            </div>
            <Qr text={address + paths.card(card)} label={text('cards.qr', { name })} />
          </li>
        ))}
      </ul>
    </>
  );
}
