import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { familyOf } from '../../../platform/rules';
import { Choice } from '../../../ui/Choice';
import { paths } from '../../../ui/route';
import { Certificate, type Award } from '../paper/Certificate';
import { PaperPage } from '../paper/PaperPage';
import { detailsText, joined, text } from '../text';
import { nameOf, type Section, type Shown } from '../views';
import { categoriesOf, teamCategory } from './prizes';
import { PrizeWarnings } from './PrizesPage';

function awardsIn(section: Section, forAll: boolean): Award[] {
  const award = (player: number, reason: string, category = ''): Award => ({
    name: nameOf(section, player),
    details: detailsText(section.players[player]),
    reason,
    category: joined(section.name, category),
  });
  const won = categoriesOf(section).flatMap(({ name, winners }) =>
    winners.flatMap(({ player, place }) => (player === undefined ? [] : [{ player, place, name }])),
  );
  const others = section.standings.filter((row) => forAll && won.every(({ player }) => player !== row.player));
  return [
    ...won.map(({ player, place, name }) => award(player, text('place', { place }), name)),
    ...others.map(({ player }) => award(player, text('tookPart'))),
  ];
}

/** A certificate for each prize, and if that is wanted, one for everyone else. */
export function PrizeCertificates({ sections, shown }: { sections: Section[]; shown: Shown }): JSX.Element {
  const { saved, settings } = shown.first;
  const [whom, setWhom] = useState<'winners' | 'all'>('winners');
  const teams = shown.sections.length === sections.length ? teamCategory(sections, settings) : undefined;
  const awards = [
    ...shown.sections.flatMap((section) => awardsIn(section, whom === 'all')),
    ...(teams?.winners ?? []).map(({ name, place }) => ({
      name,
      reason: text('place', { place }),
      category: teams?.name,
    })),
  ];
  return (
    <PaperPage
      title={text('certificates')}
      back={paths.tournament(saved.id, shown.place, 'prizes')}
      pages={awards.length}
      controls={
        <>
          <Choice
            label={text('certificates')}
            value={whom}
            options={(['winners', 'all'] as const).map((value) => ({ value, label: text(`certificates.${value}`) }))}
            onChange={setWhom}
          />
          <PrizeWarnings shown={shown} />
        </>
      }
    >
      {awards.map((award, at) => (
        <Certificate key={at} award={award} event={settings.name} family={familyOf(settings.variant)} />
      ))}
    </PaperPage>
  );
}
