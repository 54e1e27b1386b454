// The code of a Long Descent: UWD and the rules' version, then seed, edict, die, floors beaten, pieces and a check.
import { HELL_IDS } from '../../data/ids';
import type { Pack } from '../../data/pack/schema';
import type { Piece } from '../../data/pieces/types';
import { CODE_PROBLEMS } from '../../data/road/daily';
import { FACES } from '../../data/road/numbers';
import { fill, t, type Text } from '../../data/text';
import { STARTING_DIE_IDS } from '../../data/ventures/descent';
import { RULES_VERSION } from '../../data/version';
import type { World } from '../../ecs/world';
import { seedFrom } from '../../rules/digest';
import type { Build } from '../../rules/pieces/build';
import { contentOf } from '../../save/pack';
import { CHECK_LENGTH, checkOf, LONGEST_TEXT, spell, tidy } from '../codes';
import { newWorld } from '../newWorld';
import { beltView, dieView, type DieView } from '../pieces/views/build';
import type { PieceView } from '../pieces/views/charms';
import { descentView } from '../ventures/views/descent';
import { readTerms, type DescentTerms } from './terms';

/** A piece goes by a digest of its id, so that a code outlives additions to the list. */
const TAG_LENGTH = 4;
/** It is no digit. */
const EMPTY = 'U';
const PLACE = `${EMPTY}|[0-9A-TV-Z]{${TAG_LENGTH}}`;
const MOST_PLACES = 20;
const CODE = new RegExp(
  `UWD(\\d{1,4})-(\\d{1,10})-(\\d\\d?)-(\\d\\d?)-(\\d\\d?)-((?:${PLACE}){${FACES.length + 1},${MOST_PLACES}})-([0-9A-Z]{${CHECK_LENGTH}})`,
);

const PROBLEMS = {
  missing: t(
    '这段文字里没有十八层的路引；它以 UWD 开头。',
    'There is no descent code in that text; one begins with UWD.',
  ),
  floors: t(
    '路引上写着 {beaten} 层，可地狱只有 {most} 层。',
    'The code claims {beaten} floors, and there are only {most}.',
  ),
  piece: t(
    '路引里有这一版没有的法宝，或者法宝放错了地方。',
    'The code names a piece that this version lacks, or puts one where it cannot go.',
  ),
  packs: t(
    '这一趟用了扩展包：不记入战绩，路引里也不带扩展包。',
    'This descent had packs. It is not in the record, and its code does not carry them.',
  ),
  otherRules: t(
    '这张路引出自第 {theirs} 版规则，眼下是第 {ours} 版：同一个种子，未必是同一趟。',
    'This code is from rules version {theirs}, and this is version {ours}, so its seed may deal a different descent.',
  ),
};

export function pieceTag(id: string | null): string {
  return id === null
    ? EMPTY
    : spell(BigInt(seedFrom(id)))
        .padStart(TAG_LENGTH, '0')
        .slice(-TAG_LENGTH);
}

/** The code of a Long Descent as it stands. */
export function descentCode(world: World): string {
  const [{ seed, edicts, die, beaten }, { chisel, faces, belt }] = [descentView(world)!, world.pieces.build];
  const pieces = [chisel, ...faces, ...belt].map(pieceTag).join('');
  const body = [
    `UWD${RULES_VERSION}`,
    seed,
    edicts.length,
    STARTING_DIE_IDS.indexOf(die),
    beaten,
    pieces,
  ].join('-');
  return `${body}-${checkOf(body)}`;
}

/** What a code says of its descent. Nothing proves that it was played. */
export interface DescentClaim {
  /** As it was written, whatever was done to it since. */
  code: string;
  terms: DescentTerms;
  beaten: number;
  die: DieView;
  relics: PieceView[];
  caveat?: Text;
}

/** Undefined if a piece is unknown, or out of its place. */
function buildFrom({ content }: World, places: string): Build | undefined {
  const fits = ({ place, cuts }: Piece, at: number): boolean =>
    at > FACES.length ? place === 'belt' : place === 'die' && Boolean(cuts) === (at === 0);
  const ids = places
    .match(new RegExp(PLACE, 'g'))!
    .map((tag, at) =>
      tag === EMPTY
        ? null
        : content.pieces.find((piece) => pieceTag(piece.id) === tag && fits(piece, at))?.id,
    );
  if (!ids.every((id) => id !== undefined)) return undefined;
  const [chisel, ...rest] = ids;
  const belt = rest.slice(FACES.length).filter((id) => id !== null);
  return { chisel, faces: rest.slice(0, FACES.length), belt, works: [] };
}

/** A code says nothing of packs, so those of the player's own descent are given. */
export function readDescentCode(text: string, packs: readonly Pack[] = []): DescentClaim | { problem: Text } {
  if (text.length > LONGEST_TEXT) return { problem: fill(CODE_PROBLEMS.tooLong, { limit: LONGEST_TEXT }) };
  const found = CODE.exec(tidy(text));
  if (!found) return { problem: /UWD\d/.test(tidy(text)) ? CODE_PROBLEMS.mistyped : PROBLEMS.missing };
  const [code, rules, seed, edict, die, floors, places, check] = found;
  if (check !== checkOf(code.slice(0, -CHECK_LENGTH - 1))) return { problem: CODE_PROBLEMS.mistyped };

  const [terms, beaten] = [
    readTerms({ seed, edict, die: STARTING_DIE_IDS[Number(die)] ?? die }, contentOf(packs).edicts.length),
    Number(floors),
  ];
  if ('problem' in terms) return terms;
  if (beaten > HELL_IDS.length) return { problem: fill(PROBLEMS.floors, { beaten, most: HELL_IDS.length }) };
  const world = newWorld({ name: 'code', mode: 'descent', ...terms, packs });
  const build = buildFrom(world, places);
  if (!build) return { problem: PROBLEMS.piece };
  world.pieces.build = build;
  const versions = { theirs: Number(rules), ours: RULES_VERSION };
  return {
    code,
    terms,
    beaten,
    die: dieView(world),
    relics: beltView(world).relics,
    ...(packs.length > 0 && { caveat: PROBLEMS.packs }),
    ...(versions.theirs !== versions.ours && { caveat: fill(PROBLEMS.otherRules, versions) }),
  };
}
