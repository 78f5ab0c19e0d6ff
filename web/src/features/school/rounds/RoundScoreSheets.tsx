import type { JSX } from 'preact';
import { variantName } from '../../../chess/notation/words';
import { paths } from '../../../ui/route';
import { variantOf } from '../live/boards';
import { PaperPage } from '../paper/PaperPage';
import { ScoreSheet } from '../paper/ScoreSheet';
import { joined, text } from '../text';
import { gamesOf, nameOf, type Shown } from '../views';

/** A score sheet for each game that is still to be played, or else a blank one. */
export function RoundScoreSheets({ shown: { sections, first, place } }: { shown: Shown }): JSX.Element {
  const { saved, settings } = first;
  const sheets = sections.flatMap((section) =>
    gamesOf(section, section.rounds.length - 1)
      .filter(({ outcome }) => !outcome)
      .map(({ round, number, game, white, black }) => ({
        event: joined(settings.name, section.name, variantName(variantOf(settings, game))),
        round: round + 1,
        board: number,
        white: nameOf(section, white),
        black: nameOf(section, black),
      })),
  );
  return (
    <PaperPage title={text('scoreSheets')} back={paths.tournament(saved.id, place)} pages={sheets.length || 1}>
      {sheets.map((sheet, at) => (
        <ScoreSheet key={at} {...sheet} />
      ))}
      {sheets.length === 0 && <ScoreSheet event={settings.name} />}
    </PaperPage>
  );
}
