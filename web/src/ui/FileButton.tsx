import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';

interface Props {
  class: string;
  multiple?: boolean;
  disabled?: boolean;
  onFiles: (files: File[]) => void;
  children: ComponentChildren;
}

/** Opens the file picker. It offers every kind of file, because phones grey out the kinds that they do not know. */
export function FileButton({ multiple, onFiles, ...button }: Props): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const take = (picker: HTMLInputElement): void => {
    const files = [...(picker.files ?? [])];
    // Otherwise choosing the same file again would change nothing, and go unnoticed.
    picker.value = '';
    if (files.length > 0) onFiles(files);
  };
  return (
    <>
      <button {...button} type="button" onClick={() => input.current?.click()} />
      <input ref={input} type="file" hidden multiple={multiple} onChange={(event) => take(event.currentTarget)} />
    </>
  );
}
