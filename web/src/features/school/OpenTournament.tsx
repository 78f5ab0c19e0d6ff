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
import { UnsentRulings } from './live/LivePanel';
import { Slips } from './live/Slips';
import { Menu } from './Menu';
import { Players } from './Players';
import { PrizeCertificates } from './prizes/PrizeCertificates';
import { PrizesPage } from './prizes/PrizesPage';
import { AllRounds } from './rounds/AllRounds';
import { RoundPage } from './rounds/RoundPage';
import { RoundScoreSheets } from './rounds/RoundScoreSheets';
import { EachSection, SectionSelect } from './Sections';
import { StandingsPage } from './StandingsPage';
import { joined, text } from './text';
import type { Section, Shown } from './views';

const pages = ['round', 'standings', 'cross', 'players'] as const;

interface Props {
  sections: Section[];
  shown: Shown;
  page: string;
  /** Not a number for the latest. */
  round: number;
}

export function OpenTournament({ sections, shown, page: wanted, round }: Props): JSX.Element {
  const { place, first } = shown;
  const { saved, settings } = first;
  const [isMenuOpen, setMenuOpen] = useState(false);
  useEffect(() => () => void (notice.value = question.value = undefined), []);
  if (wanted === 'slips') return <Slips shown={shown} />;
  if (wanted === 'score-sheets') return <RoundScoreSheets shown={shown} />;
  if (wanted === 'prizes') return <PrizesPage sections={sections} shown={shown} />;
  if (wanted === 'certificates') return <PrizeCertificates sections={sections} shown={shown} />;

  const page = pages.find((known) => known === wanted) ?? 'round';
  const show = (section: Shown['place'], page: string): void => {
    notice.value = undefined;
    replaceAddress(paths.tournament(saved.id, section, page));
  };
  const format = place !== 'all' && text(`format.${first.format.kind}`);
  const hasBracket = shown.sections.every(({ bracket }) => bracket.length > 0);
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
        <strong>{joined(settings.name, place !== 'all' && first.name)}</strong>
        {joined(format, variantName(settings.variant), dateText(Date.now()))}
      </div>
      <div class="tournament-pages unprinted">
        <SectionSelect sections={sections} value={place} onChange={(other) => show(other, page)} />
        <Choice
          label={text('page')}
          value={page}
          options={pages.map((value) => ({
            value,
            label: text(value === 'cross' && hasBracket ? 'bracket' : `page.${value}`),
          }))}
          onChange={(other) => show(place, other)}
        />
      </div>
      {page === 'round' &&
        (place === 'all' ? (
          <AllRounds sections={sections} />
        ) : (
          <RoundPage key={place} section={first} wanted={round} />
        ))}
      {page === 'standings' && <StandingsPage shown={shown} />}
      {page === 'cross' && (
        <EachSection shown={shown}>
          {(section) => (section.bracket.length > 0 ? <Bracket section={section} /> : <CrossTable section={section} />)}
        </EachSection>
      )}
      {page === 'players' && <EachSection shown={shown}>{(section) => <Players section={section} />}</EachSection>}
      <UnsentRulings section={first} />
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
      {isMenuOpen && <Menu sections={sections} shown={shown} onClose={() => setMenuOpen(false)} />}
    </div>
  );
}
