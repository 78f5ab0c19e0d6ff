import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { puzzles } from '../../../chess/puzzles/puzzles';
import { studiesOf } from '../../../data/studies/store';
import initEvents from '../../../platform/wasm/events';
import { loadRecords } from '../../../platform/records/bundle';
import { Heading } from '../../../ui/Heading';
import { paths } from '../../../ui/route';
import { RowLink } from '../../../ui/RowLink';
import { PaperPage } from './PaperPage';
import { Certificates } from './Certificates';
import { ScoreSheet } from './ScoreSheet';
import { text } from './text';
import { Worksheet } from './worksheet/Worksheet';

export async function preparePaper(): Promise<void> {
  const [hasRecords] = await Promise.all([loadRecords(), initEvents()]);
  if (!hasRecords) throw new Error('The records bundle could not be fetched');
}

/** A sheet's address may name positions of this player's studies, so those are read first. */
function WorksheetScreen({ address: [theme = '', keys = ''] }: { address: string[] }): JSX.Element | null {
  const [isLoaded, setLoaded] = useState(false);
  useEffect(
    () =>
      void studiesOf()
        .load()
        .then(() => setLoaded(true)),
    [],
  );
  return isLoaded ? <Worksheet puzzles={puzzles} theme={theme} keys={keys} /> : null;
}

/** All that is under `#/paper`. */
export function PaperScreen({ page, address }: { page?: string; address: string[] }): JSX.Element {
  if (page === 'worksheet') return <WorksheetScreen address={address} />;
  if (page === 'certificates') return <Certificates />;
  if (page === 'score-sheet') {
    return (
      <PaperPage title={text('scoreSheet')} back={paths.paper} pages={1}>
        <ScoreSheet />
      </PaperPage>
    );
  }
  return (
    <>
      <Heading back={paths.school}>{text('title')}</Heading>
      <div class="rows card">
        <RowLink href={paths.worksheet()} icon="target" label={text('worksheet')} about={text('worksheet.about')} />
        <RowLink href={paths.scoreSheet} icon="pencil" label={text('scoreSheet')} about={text('scoreSheet.about')} />
        <RowLink href={paths.certificates} icon="cup" label={text('certificates')} about={text('certificates.about')} />
      </div>
      <p class="fine">{text('about')}</p>
    </>
  );
}
