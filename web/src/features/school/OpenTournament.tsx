import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { variantName } from '../../chess/notation/words';
import { Choice } from '../../ui/Choice';
import { Heading } from '../../ui/Heading';
import { t } from '../../ui/i18n';
import { dateText } from '../../ui/i18n/date';
import { IconButton } from '../../ui/Icon';
import { Question } from '../../ui/Question';
import { paths, replaceAddress } from '../../ui/route';
import { Bracket } from './Bracket';
import { notice, question, redo, undo } from './changes';
import { CrossTable } from './CrossTable';
import { Select } from './fields';
import { UnsentRulings } from './live/LivePanel';
import { Slips } from './live/Slips';
import { Menu } from './Menu';
import { Players } from './Players';
import { Disagreements } from './rounds/Disagreements';
import { RoundPage } from './rounds/RoundPage';
import { Standings } from './Standings';
import { joined, progressText, text } from './text';
import type { Section } from './views';

const pages = ['round', 'standings', 'cross', 'players'] as const;

interface Props {
  sections: Section[];
  section: Section;
  page: string;
  /** Not a number for the latest. */
  round: number;
}

export function OpenTournament({ sections, section, page: wanted, round }: Props): JSX.Element {
  const { saved, settings, index } = section;
  const [isMenuOpen, setMenuOpen] = useState(false);
  useEffect(() => () => void (notice.value = question.value = undefined), []);
  if (wanted === 'slips') return <Slips section={section} />;

  const page = pages.find((known) => known === wanted) ?? 'round';
  const show = (section: number, page: string): void => {
    notice.value = undefined;
    replaceAddress(paths.tournament(saved.id, section, page));
  };
  const format = text(`format.${section.format.kind}`);
  const hasBracket = section.bracket.length > 0;
  return (
    <div class="tournament">
      <div class="tournament-top unprinted">
        <Heading back={paths.tournaments}>{settings.name}</Heading>
        <IconButton
          icon="undo"
          label={text('undo')}
          disabled={saved.steps.length === 0}
          onClick={() => undo(saved.id)}
        />
        <IconButton
          icon="redo"
          label={text('redo')}
          disabled={saved.undone.length === 0}
          onClick={() => redo(saved.id)}
        />
        <IconButton icon="more" label={t('game.menu')} onClick={() => setMenuOpen(true)} />
      </div>
      <div class="printed">
        <strong>{joined(settings.name, section.name)}</strong>
        {joined(format, variantName(settings.variant), dateText(Date.now()))}
      </div>
      <div class="tournament-pages unprinted">
        {sections.length > 1 && (
          <Select
            isBare
            label={text('section')}
            value={index}
            options={sections.map((other) => [other.index, joined(other.name, progressText(other))])}
            onChange={(other) => show(other, page)}
          />
        )}
        <Choice
          label={text('page')}
          value={page}
          options={pages.map((value) => ({
            value,
            label: text(value === 'cross' && hasBracket ? 'bracket' : `page.${value}`),
          }))}
          onChange={(other) => show(index, other)}
        />
      </div>
      {page === 'round' && <RoundPage key={index} section={section} wanted={round} />}
      {page === 'standings' && <Disagreements section={section} />}
      {page === 'standings' && <Standings section={section} />}
      {page === 'cross' && hasBracket && <Bracket section={section} />}
      {page === 'cross' && <CrossTable section={section} />}
      {page === 'players' && <Players section={section} />}
      <UnsentRulings section={section} />
      <div class="tournament-notice unprinted" role="status">
        {notice.value && (
          <p>
            <span class="grow">{notice.value}</span>
            <IconButton icon="close" label={t('common.close')} onClick={() => (notice.value = undefined)} />
          </p>
        )}
      </div>
      {question.value && (
        <Question key={question.value.title} {...question.value} close={() => (question.value = undefined)} />
      )}
      {isMenuOpen && <Menu sections={sections} section={section} onClose={() => setMenuOpen(false)} />}
    </div>
  );
}
