import type { FigureDef } from '../../data/content/figure';
import { DEPTH_IDS, type EnemyId, type GhostId, type TraitId } from '../../data/ids';
import { PLACE_NAMES } from '../../data/pieces/vocabulary';
import { INTENTS } from '../../data/road/enemies';
import type { EnemyDef, Life } from '../../data/road/types';
import { HANDBOOK, type SectionId } from '../../data/story/handbook';
import { fill, joined, t, type Text } from '../../data/text';
import type { Ruling } from '../../ecs/trial/state';
import type { World } from '../../ecs/world';
import { otherNature } from '../../rules/cases';
import { meets } from '../../systems/needs';
import { depthNeeds } from '../../systems/road/departure';
import { hasMet } from '../../systems/road/met';
import { tally } from '../../systems/ruler/tallies';
import { rulingOn } from '../../systems/trial/record';
import { floorAt } from '../../systems/ventures/plans';
import { pieceView, type PieceView } from '../pieces/views/charms';

export interface Entry {
  title: Text;
  paragraphs: Text[];
  portrait?: EnemyId | TraitId;
  figure?: FigureDef;
  piece?: PieceView;
}

const ACTS = t('招数：{acts}', 'Its acts: {acts}');
const OTHERWISE = t('另一卷写着：{reveal}', 'Another file has it otherwise. {reveal}');
const FELLED = t('已击败 {count} 只', 'Beaten so far: {count}');
const WARDEN = t('狱主：{name}。{about}', 'Warden: {name}. {about}');

function actsOf({ acts }: EnemyDef): Text {
  const names = acts.map((act) => INTENTS[act].name);
  return fill(ACTS, { acts: joined(names) });
}

/** Whoever has finished one life has every page of the rules. */
function pages(world: World, section: keyof typeof HANDBOOK): (Entry | false)[] {
  const isReborn = tally(world, 'rebirths') > 0;
  return HANDBOOK[section].map(
    ({ title, text, met }) => (isReborn || meets(world, [met ?? []].flat())) && { title, paragraphs: [text] },
  );
}

/** The latest truth, what came of a hard case, and the other truth once that has been heard too. */
function told({ line, reveal, sentences }: Life, { truth, hearings, verdict }: Ruling): Text[] {
  const sentence = (verdict === 'good' || verdict === 'wicked') && sentences?.[verdict];
  const other = hearings > 1 && fill(OTHERWISE, { reveal: reveal[otherNature(truth)] });
  return [line, reveal[truth], sentence, other].filter((text) => !!text);
}

/** False stands for a page that is still blank. */
const ENTRIES: Record<SectionId, (world: World) => (Entry | false)[]> = {
  road: (world) => pages(world, 'road'),
  realm: (world) => pages(world, 'realm'),
  ghosts: (world) =>
    world.content.enemies
      .filter(({ boss }) => !boss)
      .map(
        (ghost) =>
          hasMet(world, 'enemy', ghost.id) && {
            title: ghost.name,
            portrait: ghost.id,
            figure: ghost.figure,
            paragraphs: [
              ghost.about,
              actsOf(ghost),
              fill(FELLED, { count: world.story.felled[ghost.id as GhostId] ?? 0 }),
            ],
          },
      ),
  depths: (world) =>
    DEPTH_IDS.map((id) => {
      const { name, about, line: rule, warden: boss } = floorAt(world, id);
      const warden = world.content.enemyById.get(boss)!;
      const known = meets(world, depthNeeds(id)) || hasMet(world, 'enemy', boss);
      return (
        known && {
          title: name,
          portrait: warden.id,
          figure: warden.figure,
          paragraphs: [about, rule, fill(WARDEN, { name: warden.name, about: warden.about }), actsOf(warden)],
        }
      );
    }),
  events: (world) =>
    world.content.events
      .filter(({ kind }) => kind !== 'sequel')
      .map(({ id, name, text }) => hasMet(world, 'event', id) && { title: name, paragraphs: [text] }),
  lives: (world) =>
    [...world.content.lifeById.values()].map((life) => {
      const ruling = rulingOn(world, life.id);
      return (
        ruling !== undefined && { title: life.name, portrait: life.trait, paragraphs: told(life, ruling) }
      );
    }),
  pieces: (world) =>
    world.content.pieces.map(({ id, name, place }) => {
      const piece = pieceView(world, id);
      return (
        hasMet(world, 'piece', id) && {
          title: name,
          piece,
          paragraphs: [piece.line, PLACE_NAMES[place].place],
        }
      );
    }),
};

/** One section of the handbook: the pages filled so far, and how many there are in all. */
export function handbookView(world: World, section: SectionId): { entries: Entry[]; total: number } {
  const all = ENTRIES[section](world);
  return { entries: all.filter((entry) => entry !== false), total: all.length };
}
