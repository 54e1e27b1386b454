// The picture of a build, for the page and for saving.
import { HELL_IDS } from '../../data/ids';
import { DEPTHS } from '../../data/story/depths';
import { t } from '../../data/text';
import type { DescentClaim } from '../../game';
import { bustOf, piecePicture, puppetOf, type Picture } from '../../render/art';
import { carved } from '../art/PieceIcon';
import { paintToFit } from '../art/prints';
import { say } from '../kit';
import { DESCENT_NAME, FLOORS, reachWords, termsWords } from './words';

export const POSTER_SIDE = 1080;

const MIDDLE = POSTER_SIDE / 2;
const WIDTH = 960;
const INK = {
  night: '#14121c',
  ember: '#4a1018',
  paper: '#e9dcc0',
  bright: '#fff3d6',
  gold: '#e0b04a',
  jade: '#5fd6bd',
};
const GAME = t('地府游戏', 'Underworld');
const EMPTY_BELT = t('腰间空空', 'An empty belt');

type Context = CanvasRenderingContext2D;

function fontOf(size: number, face: 'display' | 'text'): string {
  return `${size}px ${getComputedStyle(document.documentElement).getPropertyValue(`--font-${face}`)}`;
}

interface Lettering {
  size: number;
  colour?: string;
  face?: 'display' | 'text';
  width?: number;
}

function write(context: Context, text: string, x: number, y: number, lettering: Lettering): void {
  const { size, colour = INK.paper, face = 'text', width = WIDTH } = lettering;
  Object.assign(context, { font: fontOf(size, face), fillStyle: colour, textAlign: 'center' });
  context.fillText(text, x, y, width);
}

/** A name under its picture, on two lines if it is long. */
function caption(context: Context, name: string, x: number, y: number, width: number): void {
  const words = name.split(' ');
  const half = Math.ceil(words.length / 2);
  const lines = name.length > 10 ? [words.slice(0, half).join(' '), words.slice(half).join(' ')] : [name];
  lines.forEach((line, index) => write(context, line, x, y + 30 * index, { size: 28, width }));
}

function place(context: Context, picture: Picture, x: number, top: number, side: number): void {
  context.drawImage(paintToFit(picture, side, side), x - side / 2, top);
}

/** The middle of one of so many things in a row. */
const across = (index: number, count: number, step: number): number =>
  MIDDLE + (index - (count - 1) / 2) * step;

function ground(context: Context): void {
  const glow = context.createLinearGradient(0, 0, 0, POSTER_SIDE);
  glow.addColorStop(0.25, INK.night);
  glow.addColorStop(1, INK.ember);
  context.fillStyle = glow;
  context.fillRect(0, 0, POSTER_SIDE, POSTER_SIDE);
  context.strokeStyle = INK.gold;
  for (const [inset, line] of [
    [18, 4],
    [28, 1],
  ]) {
    context.lineWidth = line;
    context.strokeRect(inset, inset, POSTER_SIDE - 2 * inset, POSTER_SIDE - 2 * inset);
  }
}

/** The eighteen wardens in two rows. Those never met are in shadow, and those beaten are ringed in gold. */
function wardens(context: Context, beaten: number): void {
  const [perRow, side] = [FLOORS / 2, 90];
  HELL_IDS.forEach((depth, index) => {
    const { boss } = DEPTHS[depth];
    const [x, top] = [across(index % perRow, perRow, 104), 246 + 102 * Math.floor(index / perRow)];
    context.save();
    context.globalAlpha = index > beaten ? 0.16 : 1;
    context.beginPath();
    context.arc(x, top + side / 2, side / 2, 0, 2 * Math.PI);
    Object.assign(context, {
      fillStyle: '#2b2f45',
      lineWidth: 8,
      strokeStyle: index === beaten ? '#e5483a' : INK.gold,
    });
    context.stroke();
    context.fill();
    context.clip();
    place(context, bustOf(puppetOf(boss)), x, top, side);
    context.restore();
  });
}

function pieces(context: Context, { die, relics }: DescentClaim): void {
  die.faces.forEach(({ number, carving }, index, { length }) => {
    const x = across(index, length, 160);
    place(context, carved(number, carving), x, 476, 136);
    if (carving) caption(context, say(carving.name), x, 644, 152);
  });
  const step = Math.min(190, WIDTH / relics.length);
  relics.forEach((relic, index, { length }) => {
    const x = across(index, length, step);
    place(context, piecePicture(relic), x, 706, 150);
    caption(context, say(relic.name), x, 890, step - 10);
  });
  if (relics.length === 0) write(context, say(EMPTY_BELT), MIDDLE, 810, { size: 36 });
}

export async function paintPoster(canvas: HTMLCanvasElement, claim: DescentClaim): Promise<void> {
  const { beaten, terms, code, die, relics } = claim;
  const [heading, reach, details] = [
    `${say(GAME)} · ${say(DESCENT_NAME)}`,
    reachWords(beaten),
    termsWords(terms),
  ];
  const names = [...die.faces.flatMap(({ carving }) => carving ?? []), ...relics].map(({ name }) =>
    say(name),
  );
  // A canvas does not wait for a font. One that fails to load leaves the system's.
  await Promise.allSettled([
    document.fonts.load(fontOf(1, 'display'), heading + reach),
    document.fonts.load(fontOf(1, 'text'), [details, code, say(EMPTY_BELT), ...names].join('')),
  ]);
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) return;
  ground(context);
  write(context, heading, MIDDLE, 96, { size: 40, face: 'display', colour: INK.gold });
  write(context, reach, MIDDLE, 200, {
    size: 92,
    face: 'display',
    colour: beaten === FLOORS ? INK.jade : INK.bright,
  });
  wardens(context, beaten);
  pieces(context, claim);
  write(context, details, MIDDLE, 980, { size: 34, colour: INK.bright });
  write(context, code, MIDDLE, 1026, { size: 24, colour: INK.gold });
}
