import type { JSX } from 'preact';
import { pieceImage, pieceSetOf } from '../../../chess/pieces/sets';
import type { Family } from '../../../platform/rules/types';
import { t } from '../../../ui/i18n';
import { longDateText } from '../../../ui/i18n/date';
import { text } from './text';

export interface Award {
  /** Empty leaves a line to write on. */
  name: string;
  details?: string;
  reason: string;
  category?: string;
}

const LONG_NAME = 28;
/** The corners of a frame of 182 by 264, each with the way that its ornament points. */
const CORNERS = [
  'translate(4 4)',
  'translate(178 4) scale(-1 1)',
  'translate(4 260) scale(1 -1)',
  'translate(178 260) scale(-1)',
];

/** Lines alone, so that it needs neither colour nor backgrounds. */
function Frame(): JSX.Element {
  return (
    <svg class="frame" viewBox="0 0 182 264" preserveAspectRatio="none" aria-hidden="true">
      <path d="M1 1h180v262H1z" stroke-width="1.2" />
      <path d="M4 4h174v256H4z" />
      {CORNERS.map((transform) => (
        <g key={transform} transform={transform}>
          <path d="M3 3Q17 6 19 19 6 17 3 3Q16 0 27 7 14 11 3 3Q0 16 7 27 11 14 3 3l10 10M30 4h22M4 30v22" />
          <circle cx="55" cy="4" r="1" />
          <circle cx="4" cy="55" r="1" />
        </g>
      ))}
    </svg>
  );
}

export function Certificate({ award, event, family }: { award: Award; event: string; family: Family }): JSX.Element {
  const { name, details, reason, category } = award;
  return (
    <article class="leaf certificate">
      <Frame />
      <div class="emblem">
        {(['knight', 'king', 'rook'] as const).map((shape) => (
          <img key={shape} alt="" src={pieceImage(pieceSetOf[family], shape === 'king' ? 'white' : 'black', shape)} />
        ))}
      </div>
      <h2>{text('certificate')}</h2>
      <div>
        <p>{text('certificate.to')}</p>
        <p class={name.length > LONG_NAME ? 'holder long' : 'holder'} dir="auto">
          {name}
        </p>
        <p dir="auto">{details}</p>
      </div>
      <div>
        <p class="reason" dir="auto">
          {reason}
        </p>
        <p dir="auto">{category}</p>
      </div>
      <div>
        <p dir="auto">
          <strong>{event}</strong>
        </p>
        <p>{t(`family.${family}`)}</p>
        <p>{longDateText(Date.now())}</p>
      </div>
      <div class="signatures">
        <small>{text('signed.teacher')}</small>
        <small>{text('signed.head')}</small>
      </div>
    </article>
  );
}
