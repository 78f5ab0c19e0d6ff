/** Choosing one section or all, and showing each. */
import type { JSX } from 'preact';
import { Select } from './fields';
import { joined, progressText, text } from './text';
import type { Section, Shown } from './views';

interface SelectProps {
  sections: Section[];
  value: Shown['place'];
  onChange: (place: Shown['place']) => void;
}

export function SectionSelect({ sections, value, onChange }: SelectProps): JSX.Element | null {
  if (sections.length === 1) return null;
  const each = sections.map((section) => [section.index, joined(section.name, progressText(section))] as const);
  return (
    <Select<Shown['place']>
      isBare
      label={text('section')}
      value={value}
      options={[...each, ['all', text('section.all')]]}
      onChange={onChange}
    />
  );
}

interface EachProps {
  shown: Shown;
  children: (section: Section) => JSX.Element;
}

export function EachSection({ shown: { place, sections }, children }: EachProps): JSX.Element {
  return (
    <>
      {sections.map((section) => (
        <section key={section.index} class={place === 'all' ? 'stack section-part' : 'stack section-alone'}>
          {place === 'all' && <h2 dir="auto">{section.name}</h2>}
          {children(section)}
        </section>
      ))}
    </>
  );
}
