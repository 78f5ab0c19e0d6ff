import type { ComponentChildren, JSX } from 'preact';
import { monograms } from '../../../chess/notation/write';
import { PieceImage } from '../../../chess/pieces/PieceImage';
import { countLimit, levelPoints, levels, mainVariants } from '../../../platform/rules';
import type { CountBasis, Family, Role } from '../../../platform/rules/types';
import { t } from '../../../ui/i18n';
import { standardMates } from '../endgames/drills';
import { text as endgameText } from '../endgames/text';
import type { Point } from './model';
import { text } from './text';

type Rows = [heading: ComponentChildren[], ...body: ComponentChildren[][]];

const bases: CountBasis[] = [
  'two-rooks',
  'one-rook',
  'two-bishops',
  'two-knights',
  'one-bishop',
  'one-knight',
  'queens-only',
];

/** Each piece's names in Ouk and in Makruk, in their own scripts and in Latin letters. */
const names: [Role, string, string, string, string][] = [
  ['king', 'ស្តេច', 'Sdaach', 'ขุน', 'Khun'],
  ['queen', 'នាង', 'Neang', 'เม็ด', 'Met'],
  ['bishop', 'គោល', 'Koul', 'โคน', 'Khon'],
  ['knight', 'សេះ', 'Ses', 'ม้า', 'Ma'],
  ['rook', 'ទូក', 'Tuuk', 'เรือ', 'Rua'],
  ['pawn', 'ត្រី', 'Trey', 'เบี้ย', 'Bia'],
];

function localName(lang: string, own: string, latin: string): JSX.Element {
  return (
    <>
      <span lang={lang}>{own}</span>
      <small>{latin}</small>
    </>
  );
}

const tables: Record<NonNullable<Point['table']>, (family: Family) => Rows> = {
  limits: (family) => {
    const counted = mainVariants[family].filter((variant) => countLimit(variant, 'one-rook'));
    return [
      [
        text('label.chaser'),
        ...counted.map((variant) => (counted.length > 1 ? t(`rules.${variant}`) : text('label.limit'))),
      ],
      ...bases.map((basis) => [t(`basis.${basis}`), ...counted.map((variant) => countLimit(variant, basis) ?? '–')]),
    ];
  },
  mates: (family) => [
    [text('label.chaser'), endgameText('survey.longest'), endgameText('survey.allowed'), endgameText('survey.share')],
    ...standardMates.map((ending) => [
      endgameText(`ending.${ending.id}`),
      ending.longest,
      ending[family].allowed,
      `${ending[family].percent}%`,
    ]),
  ],
  names: (family) => [
    [text('label.piece'), t('family.ouk'), t('family.makruk'), text('label.monogram')],
    ...names.map(([role, khmer, oukName, thai, makrukName]) => [
      <span key={role} class="named">
        <PieceImage family={family} color="white" shape={role} size={32} />
        {t(`role.${role}`)}
      </span>,
      localName('km', khmer, oukName),
      localName('th', thai, makrukName),
      monograms[role],
    ]),
  ],
  points: () => [
    [t('start.level'), text('label.pointsForWin')],
    ...levels.map((level) => [t(`level.${level}`), levelPoints(level)]),
  ],
};

export function Table({ name, family }: { name: keyof typeof tables; family: Family }): JSX.Element {
  const [heading, ...body] = tables[name](family);
  return (
    <table class="card">
      <thead>
        <tr>
          {heading.map((cell, column) => (
            <th key={column}>{cell}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {body.map((cells, row) => (
          <tr key={row}>
            {cells.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
