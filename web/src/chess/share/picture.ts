/** A position as a picture for a chat. It is always in the light colours, since it leaves this device's theme. */
import { settings } from '../../data/settings';
import { lineEnd, recordAt, type Study } from '../../data/studies/study';
import { familyOf, shapeOf, viewPosition } from '../../platform/rules';
import type { Color, PositionView } from '../../platform/rules/types';
import { t } from '../../ui/i18n';
import { squaresSeenBy } from '../board/squares';
import { variantName } from '../notation/words';
import { chosenSet, pieceImage } from '../pieces/sets';
import { caption, resultText } from './text';

const SQUARE = 96;
const MARGIN = 40;
const BOARD = 8 * SQUARE;
const WIDTH = BOARD + 2 * MARGIN;
const CAPTION = 108;
const FONTS = "'Noto Sans Khmer', 'Noto Sans Thai', system-ui, sans-serif";
const ink = {
  page: '#f6efe2',
  text: '#33261a',
  faint: '#6c5a45',
  wood: '#e3b872',
  pale: '#ecd0a0',
  shade: '#bf8f55',
  rule: '#5b3a16',
  lastMove: '#fff06e73',
  check: '#e51c1099',
};

export interface Picture {
  blob: Blob;
  /** A `data:` address, since the server's security policy shows no `blob:` images. */
  address: string;
}

type Pen = CanvasRenderingContext2D;

const pieceImages = new Map<string, HTMLImageElement>();

async function loadImage(address: string): Promise<HTMLImageElement> {
  const image = pieceImages.get(address) ?? Object.assign(new Image(), { src: address });
  if (!pieceImages.has(address)) await image.decode();
  pieceImages.set(address, image);
  return image;
}

function fill(pen: Pen, color: string, x: number, y: number): void {
  pen.fillStyle = color;
  pen.fillRect(x, y, SQUARE, SQUARE);
}

async function drawBoard(pen: Pen, study: Study, at: number, position: PositionView, side: Color): Promise<void> {
  const set = chosenSet(familyOf(study.variant));
  const images = await Promise.all(position.pieces.map((p) => loadImage(pieceImage(set, p.color, shapeOf(p)))));
  const { chequered } = settings.value;
  Object.assign(pen, { strokeStyle: ink.rule, lineWidth: 2, font: `22px ${FONTS}`, textAlign: 'center' });
  squaresSeenBy(side).forEach((rank, row) =>
    rank.forEach((square, column) => {
      const [x, y] = [MARGIN + column * SQUARE, MARGIN + row * SQUARE];
      fill(pen, chequered ? ((row + column) % 2 ? ink.shade : ink.pale) : ink.wood, x, y);
      if (study.moves[at]?.uci.includes(square)) fill(pen, ink.lastMove, x, y);
      if (square === position.check) fill(pen, ink.check, x, y);
      if (!chequered) pen.strokeRect(x, y, SQUARE, SQUARE);
      const image = images[position.pieces.findIndex((piece) => piece.square === square)];
      if (image) pen.drawImage(image, x, y, SQUARE, SQUARE);

      pen.fillStyle = ink.faint;
      if (column === 0) pen.fillText(square.charAt(1), MARGIN / 2, y + SQUARE / 2);
      if (row === 7) pen.fillText(square.charAt(0), x + SQUARE / 2, y + SQUARE + MARGIN / 2);
    }),
  );
  pen.strokeRect(MARGIN, MARGIN, BOARD, BOARD);
}

/** The result at the end of a game, and otherwise whose move it is and how the count stands. */
function situation(study: Study, at: number, { turn, count }: PositionView): string {
  if (at === lineEnd(study) && study.result !== '*') return resultText(study.result);
  const counting =
    count && `${t('count.who', { color: t(`color.${count.side}`) })} ${count.number}/${count.lastNumber}`;
  return [t('status.toMove', { color: t(`color.${turn}`) }), counting].filter(Boolean).join(' · ');
}

async function drawCaption(pen: Pen, title: string, note: string): Promise<void> {
  const lines = [
    { text: title, font: `600 34px ${FONTS}`, fillStyle: ink.text },
    { text: note, font: `26px ${FONTS}`, fillStyle: ink.faint },
  ];
  await Promise.allSettled(lines.map(({ font, text }) => document.fonts.load(font, text)));
  lines.forEach(({ text, ...style }, index) => {
    Object.assign(pen, style);
    pen.fillText(text, MARGIN + BOARD / 2, 2 * MARGIN + BOARD + 26 + 46 * index, BOARD);
  });
}

/** A canvas for pictures, at this share of their full size. */
export function newCanvas(scale: number): Pen {
  const [width, height] = [scale * WIDTH, scale * (WIDTH + CAPTION)];
  const pen = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d');
  if (!pen) throw new Error('The browser gives no canvas.');
  pen.scale(scale, scale);
  return pen;
}

/** Draws the position after the move at `at`, over whatever was there. */
export async function paint(pen: Pen, study: Study, at: number, orientation: Color): Promise<void> {
  Object.assign(pen, { fillStyle: ink.page, textBaseline: 'middle' });
  pen.fillRect(0, 0, WIDTH, WIDTH + CAPTION);
  const position = viewPosition(recordAt(study, at));
  await drawBoard(pen, study, at, position, orientation);
  const note = [caption(study), variantName(study.variant), t('app.name')].filter(Boolean).join(' · ');
  await drawCaption(pen, situation(study, at, position), note);
}

export async function drawPicture(study: Study, at: number, orientation: Color): Promise<Picture> {
  const pen = newCanvas(1);
  await paint(pen, study, at, orientation);
  const blob = await new Promise<Blob | null>((resolve) => pen.canvas.toBlob(resolve));
  if (!blob) throw new Error('The canvas gives no picture.');
  return { blob, address: pen.canvas.toDataURL() };
}
