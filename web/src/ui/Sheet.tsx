import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { t } from './i18n';
import { IconButton } from './Icon';

interface Props {
  title: ComponentChildren;
  /** A class for the styles of one kind of sheet. */
  look?: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** A dialog that rises from the bottom of a phone's screen, clear of the board. It is open while it is rendered. */
export function Sheet({ title, look = '', onClose, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing it properly gives the focus back to where it was.
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      class={`sheet ${look}`}
      aria-labelledby={titleId}
      onCancel={onClose}
      onClick={(event) => event.target === dialog.current && onClose()}
    >
      <div>
        <h2 id={titleId}>{title}</h2>
        {children}
        <IconButton icon="close" label={t('common.close')} onClick={onClose} />
      </div>
    </dialog>
  );
}
