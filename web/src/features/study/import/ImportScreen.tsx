import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { variantName } from '../../../chess/notation/words';
import { perOwner } from '../../../data/owner';
import { onFilesHandedOver } from '../../../platform/offline/inbox';
import { variants } from '../../../platform/rules';
import type { Variant } from '../../../platform/rules/types';
import { FileButton } from '../../../ui/FileButton';
import { Heading } from '../../../ui/Heading';
import { Icon } from '../../../ui/Icon';
import { paths } from '../../../ui/route';
import './import.css';
import { importFiles, reportOf, stopImport } from './importing';
import { ImportReport } from './ImportReport';
import { text } from './text';

const pastedOf = perOwner(() => signal(''));
const chosen = signal<Variant | undefined>(undefined);

function start(files: File[]): void {
  void importFiles(files, chosen.value);
}

/** Takes files dropped anywhere on the page, and says whether some are being held over it. */
function useDrop(): boolean {
  const [isOver, setIsOver] = useState(false);
  useEffect(() => {
    const follow = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setIsOver(event.type === 'dragover');
      if (event.type === 'drop') start([...event.dataTransfer.files]);
    };
    const types = ['dragover', 'dragleave', 'drop'] as const;
    types.forEach((type) => addEventListener(type, follow));
    return () => types.forEach((type) => removeEventListener(type, follow));
  }, []);
  return isOver;
}

export function ImportScreen(): JSX.Element {
  const [isOver, pasted] = [useDrop(), pastedOf()];
  useEffect(() => onFilesHandedOver(start), []);
  const isReading = reportOf().value?.state === 'reading';
  return (
    <>
      <Heading back={paths.learn}>{text('import.title')}</Heading>
      <textarea
        class={`field record-text ${isOver ? 'drop-target' : ''}`}
        aria-label={text('import.text')}
        placeholder={text('import.hint')}
        spellcheck={false}
        autocapitalize="off"
        value={pasted.value}
        onInput={(event) => (pasted.value = event.currentTarget.value)}
      />
      <label>
        <small>{text('import.rules')}</small>
        <select
          class="field"
          value={chosen.value ?? ''}
          onChange={(event) => (chosen.value = variants.find((variant) => variant === event.currentTarget.value))}
        >
          <option value="">{text('import.rules.auto')}</option>
          {variants.map((variant) => (
            <option key={variant} value={variant}>
              {variantName(variant)}
            </option>
          ))}
        </select>
      </label>
      <div class="buttons">
        <FileButton class="button" multiple disabled={isReading} onFiles={start}>
          <Icon name="file" />
          {text('import.file')}
        </FileButton>
        <button
          class="button primary"
          disabled={!isReading && pasted.value.trim() === ''}
          onClick={isReading ? stopImport : () => start([new File([pasted.value], '')])}
        >
          {text(isReading ? 'import.stop' : 'import.go')}
        </button>
      </div>
      <ImportReport report={reportOf().value} />
    </>
  );
}
