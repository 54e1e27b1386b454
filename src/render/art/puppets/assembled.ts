import type { DyeId, FigureDef } from '../../../data/content/figure';
import type { Drawing } from '../marks';
import { lantern } from '../motifs';
import * as palette from '../palette';
import * as backs from './backs';
import * as beasts from './beastHeads';
import * as faces from './faces';
import { carve, type Figure, type Outfit } from './figure';
import * as hats from './hats';
import type { Cloth } from './limbs';
import * as outfits from './outfits';
import * as props from './props';
import type { Puppet } from './rig';

interface Dyes extends Cloth {
  skin: palette.Colour;
  hair: palette.Colour;
}

type Named = Required<FigureDef>;
type Parts<Id extends string, Made = Drawing> = Record<Id, (dyes: Dyes) => Made>;

const OUTFITS: Parts<Named['outfit'], Outfit> = {
  shroud: (dyes) => outfits.shroud(dyes, dyes.skin),
  robe: (dyes) => outfits.robe(dyes, dyes.skin),
  gown: (dyes) => outfits.gown(dyes, dyes.skin),
  tunic: (dyes) => outfits.tunic(dyes, dyes.skin),
  armour: ({ colour, trim, skin }) => outfits.armour(colour, trim, skin),
  brute: ({ colour, trim, skin }) => outfits.brute(skin, trim, colour),
  starved: ({ colour, skin }) => outfits.starved(skin, colour, 8),
};

const FACES: Parts<Named['face']> = {
  hollow: ({ skin, trim }) => faces.hollowFace(skin, trim),
  calm: ({ skin, hair }) => faces.calmFace(skin, hair),
  serene: ({ skin, hair }) => faces.sereneFace(skin, hair),
  fierce: ({ skin, hair }) => faces.fierceFace(skin, hair),
  skull: ({ trim }) => faces.skullFace(trim),
  ox: ({ skin }) => beasts.oxHead(skin),
  horse: ({ skin, hair }) => beasts.horseHead(skin, hair),
  fox: ({ skin }) => beasts.foxHead(skin),
  cat: ({ skin }) => beasts.catHead(skin),
  boar: ({ skin }) => beasts.boarHead(skin),
  bird: ({ skin, hair }) => beasts.birdHead(skin, hair),
  dragon: ({ skin, hair }) => beasts.dragonHead(skin, hair),
  ape: ({ hair }) => beasts.apeHead(hair),
};

const WORN: Parts<Named['wears'][number]> = {
  wildHair: ({ hair }) => faces.wildHair(hair),
  looseHair: ({ hair }) => faces.looseHair(hair),
  bun: ({ hair, trim }) => hats.bun(hair, trim),
  longBeard: ({ hair }) => faces.longBeard(hair),
  bristlingBeard: ({ hair }) => faces.bristlingBeard(hair),
  longTongue: () => faces.longTongue(22),
  gauzeCap: ({ trim }) => hats.gauzeCap(palette.SOOT, trim),
  tallHat: ({ colour }) => hats.tallHat(colour),
  strawHat: hats.strawHat,
  runnerCap: hats.runnerCap,
  headcloth: ({ trim }) => hats.headcloth(trim),
  meritCap: ({ trim }) => hats.meritCap(trim),
  helmet: ({ colour, trim }) => hats.helmet(colour, trim),
  charmedHat: hats.charmedHat,
  paperCap: hats.paperCap,
  horns: () => hats.horns(),
  antlers: ({ trim }) => hats.antlers(trim),
  beadCrown: hats.beadCrown,
  leafCrown: hats.leafCrown,
  spikedCrown: ({ trim }) => hats.spikedCrown(trim),
  skullCrown: hats.skullCrown,
  fireCrown: ({ trim }) => hats.fireCrown(trim),
};

const HELD: Parts<Named['holds'], Pick<Figure, 'prop' | 'hanging'>> = {
  lantern: ({ trim }) => props.lanternOnPole(lantern(0, 0, 7, trim)),
  sword: () => ({ prop: props.sword() }),
  sabre: () => ({ prop: props.sabre() }),
  trident: () => ({ prop: props.trident() }),
  glaive: () => ({ prop: props.glaive() }),
  club: () => ({ prop: props.club() }),
  mourningStaff: () => ({ prop: props.mourningStaff() }),
  shackles: props.shackles,
  bowl: () => ({ prop: props.soupBowl() }),
  brush: () => ({ prop: props.brush() }),
  ringedStaff: () => ({ prop: props.ringedStaff() }),
  hammer: () => ({ prop: props.hammer() }),
  rattleDrum: () => ({ prop: props.rattleDrum() }),
  gong: props.gong,
  fan: ({ trim }) => ({ prop: props.roundFan(trim) }),
  whisk: () => ({ prop: props.whisk() }),
};

const BACKS: Parts<Named['back']> = {
  pennants: ({ trim }) => backs.pennants(trim),
  halo: ({ trim }) => backs.halo(trim),
  fireHalo: ({ trim }) => backs.fireHalo(trim),
  shards: ({ trim }) => backs.shardFan(trim),
  scarf: ({ trim }) => backs.floatingScarf(trim),
  batWings: ({ colour }) => backs.batWings(colour),
  featherWings: ({ colour }) => backs.featherWings(colour),
  basket: backs.peddlersPack,
};

const TAILS: Parts<Named['tail']> = {
  fox: ({ skin }) => backs.foxTails(skin),
  whip: ({ skin, hair }) => backs.whipTail(skin, hair),
};

const dyeOf = (id: DyeId): palette.Colour => palette[id.toUpperCase() as Uppercase<DyeId>];

/** A pack's ghost, from the parts that it names. With none it is a pale thing in a shroud. */
export function assembled(figure: FigureDef): Puppet {
  const { outfit = 'shroud', face = 'hollow', wears = [], holds, back, tail, gait, stoop, size } = figure;
  const { cloth = 'bone', trim = 'jade', skin = 'frost', hair = 'soot', pattern } = figure;
  const dyes = { colour: dyeOf(cloth), trim: dyeOf(trim), skin: dyeOf(skin), hair: dyeOf(hair), pattern };
  const worn = (isBehind: boolean): Drawing =>
    wears.filter((id) => (id === 'wildHair') === isBehind).map((id) => WORN[id](dyes));
  return carve({
    outfit: OUTFITS[outfit](dyes),
    head: [worn(true), FACES[face](dyes), worn(false)],
    ...(holds && HELD[holds](dyes)),
    back: back && BACKS[back](dyes),
    tail: tail && TAILS[tail](dyes),
    gait,
    stoop,
    scale: size,
  });
}
