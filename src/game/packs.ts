import type { FigureDef } from '../data/content/figure';
import { PART_IDS, type PartId } from '../data/pack/parts';
import type { Pack } from '../data/pack/schema';
import type { Piece } from '../data/pieces/types';
import type { TraitId } from '../data/ids';
import type { Text } from '../data/text';
import type { World } from '../ecs/world';
import { lineOf } from '../rules/pieces/count';

/** Those that the game was begun with. */
export function packsOf({ content }: World): readonly Pack[] {
  return content.packs;
}

/** One thing that a pack adds. It gives away no event's outcome and no life's truth. */
export interface PackEntry {
  id: string;
  name: Text;
  line: Text;
  trait?: TraitId;
  figure?: FigureDef;
  piece?: Pick<Piece, 'id' | 'place' | 'colour' | 'picture'>;
}

const ENTRIES: Record<PartId, (pack: Pack) => PackEntry[]> = {
  encounters: ({ encounters = [] }) =>
    encounters
      .filter(({ kind }) => kind === 'encounter')
      .map(({ id, name, text }) => ({ id, name, line: text })),
  lives: ({ lives = [] }) => lives.map(({ id, name, line, trait }) => ({ id, name, line, trait })),
  ghosts: ({ ghosts = [] }) =>
    ghosts.map(({ id, name, about, figure }) => ({ id, name, line: about, figure })),
  pieces: ({ pieces = [] }) =>
    pieces.map((piece) => ({ id: piece.id, name: piece.name, line: lineOf(piece, 1), piece })),
  combinations: ({ combinations = [] }) =>
    combinations.map((each) => ({ id: each.id, name: each.name, line: lineOf(each, 1) })),
  floors: ({ floors = [] }) => floors.map(({ id, name, line }) => ({ id, name, line })),
  edicts: ({ edicts = [] }) => edicts.map(({ id, name, line }) => ({ id, name, line })),
};

/** The lists that are not empty. */
export function packContents(pack: Pack): { part: PartId; entries: PackEntry[] }[] {
  return PART_IDS.map((part) => ({ part, entries: ENTRIES[part](pack) })).filter(
    ({ entries }) => entries.length > 0,
  );
}
