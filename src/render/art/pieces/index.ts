import type { SealColour } from '../../../data/ids';
import type { Piece } from '../../../data/pieces/types';
import { tablet } from '../geometry';
import { flat, line, picture, place, solidBounds, type Drawing, type Picture } from '../marks';
import { blended, BONE, darker, LIGHT } from '../palette';
import { square } from '../signs';
import { CARVING_MOTIFS, type PaperCut } from './carvings';
import { CHISELS } from './chisels';
import { DYES, LACQUERS } from './dyes';
import { lodge, pendant, rosette } from './generic';
import { GOLD_RELICS } from './goldRelics';
import { GOLD_WORKS } from './goldWorks';
import { RED_RELICS } from './redRelics';
import { RED_WORKS } from './redWorks';
import { TEAL_RELICS } from './tealRelics';
import { TEAL_WORKS } from './tealWorks';

type Drawn = Pick<Piece, 'id' | 'place' | 'colour' | 'picture'>;
type Drawings = Partial<Record<string, () => Drawing>>;

const RELICS: Drawings = { ...RED_RELICS, ...TEAL_RELICS, ...GOLD_RELICS };
const WORKS: Drawings = { ...RED_WORKS, ...TEAL_WORKS, ...GOLD_WORKS };

/** How far a carving on a die fades into the bone, so that the pips stand out. Red lies under red pips. */
const FADES: Record<SealColour, number> = { red: 0.52, teal: 0.38, gold: 0.25 };
/** Leaves room in the square for the rim of light round a piece. */
const INSET = 0.94;

const drawnAs = ({ id, picture: borrowed }: Drawn): string => borrowed ?? id;

/** What a piece's prints are kept under. Two packs may use one id for different pieces. */
export function pieceName(piece: Drawn): string {
  return `${piece.place} ${piece.colour} ${drawnAs(piece)}`;
}

function motifOf(piece: Drawn): PaperCut {
  return CARVING_MOTIFS[drawnAs(piece)] ?? rosette;
}

/** A work as it stands on the map, with the middle of its foot at the origin. */
export function workPicture(piece: Drawn): Picture {
  return picture(WORKS[drawnAs(piece)]?.() ?? lodge(DYES[piece.colour]));
}

/** A carving's bare motif in the square, to lie behind the pips of a die. Its cuts are the colour of bone. */
export function carvingMark(piece: Drawn): Picture {
  return square(motifOf(piece)(blended(LACQUERS[piece.colour], BONE, FADES[piece.colour]), BONE));
}

/** A carving inlaid in a lacquered face of the die. */
function inlay(piece: Drawn): Drawing {
  const lacquer = LACQUERS[piece.colour];
  return [
    flat(tablet(19.2, 7), lacquer),
    line(tablet(19.2, 7), darker(lacquer, 0.5), 1),
    place({ scale: 0.94 }, motifOf(piece)(BONE, lacquer)),
  ];
}

function fitted(work: Picture): Drawing {
  const { x, y, width, height } = solidBounds(work);
  const scale = 42 / Math.max(width, height);
  return place({ x: -(x + width / 2) * scale, y: -(y + height / 2) * scale, scale }, work.marks);
}

function drawingOf(piece: Drawn): Drawing {
  switch (piece.place) {
    case 'die':
      return CHISELS[drawnAs(piece)]?.() ?? inlay(piece);
    case 'belt':
      return RELICS[drawnAs(piece)]?.() ?? pendant(DYES[piece.colour]);
    case 'road':
      return fitted(workPicture(piece));
  }
}

/** Any piece, in a square of 40 units about the origin. */
export function piecePicture(piece: Drawn): Picture {
  return { ...square(place({ scale: INSET }, drawingOf(piece))), rim: LIGHT };
}
