import { BUILT_IN, type ContentData } from '../../src/data/content/builtIn';
import type {
  BuildingId,
  DepthId,
  EnemyId,
  GearId,
  Grade,
  ItemId,
  LaneId,
  RoadId,
  SkillId,
  TraitId,
} from '../../src/data/ids';
import type { Intent } from '../../src/data/road/enemies';
import { LIVES } from '../../src/data/road/lives';
import type { TileKind } from '../../src/data/road/routes';
import { GEAR } from '../../src/data/ruler/gear';
import { SKILLS } from '../../src/data/ruler/skills';
import { MISSIONS } from '../../src/data/ventures/missions';
import type { TallyId } from '../../src/data/vocabulary';
import { setLevel } from '../../src/ecs/realm/buildings';
import { removeSouls, soulsAboard, spawnSoul } from '../../src/ecs/road/souls';
import type { Ruler } from '../../src/ecs/ruler/state';
import { allStreams, setStreams } from '../../src/ecs/streams';
import { STANCE } from '../../src/ecs/travel/components';
import { enemiesOf, sheetIndex, sheetOf } from '../../src/ecs/travel/enemies';
import { rulerOf } from '../../src/ecs/travel/party';
import { layTiles, tilesOf } from '../../src/ecs/travel/tiles';
import type { World } from '../../src/ecs/world';
import type { Command, GameEvent, NewGame } from '../../src/game';
import { newWorld } from '../../src/game/newWorld';
import { sessionOf } from '../../src/game/session';
import { groupOf, loadContent, type Content } from '../../src/rules/content';
import { faceOf } from '../../src/rules/dice';
import { bareBuild } from '../../src/rules/pieces/build';
import { stepStream, unitOf } from '../../src/rules/random';
import { squareAt } from '../../src/rules/squares';
import { beginFight } from '../../src/systems/combat/fights';
import { hire } from '../../src/systems/fleet/hiring';
import { acceptContract, undertake } from '../../src/systems/road/departure';
import { rulerSquare } from '../../src/systems/road/situation';
import { playTurn, react } from '../../src/systems/schedule';
import { forgetStats, statOf } from '../../src/systems/stats';
import { carryOn } from '../../src/systems/travel/decisions';
import { meetEvent } from '../../src/systems/travel/events';
import { descend } from '../../src/systems/ventures/descents';

type Edit = (world: World) => void;

function setOut(world: World, route: RoadId = 'yellowSprings', tier = 0) {
  if (!world.road.run) acceptContract(world, world.road.contracts[0].id, route, tier, undefined, null);
  return rulerSquare(world);
}

export const setHealth = (world: World, health: number) =>
  void (world.components.Fighter.health[rulerOf(world)] = health);
const setStamina = (world: World, stamina: number) =>
  void (world.components.Traveller.stamina[rulerOf(world)] = stamina);

/** Moves the ruler on the route under way. */
export function setPlace(
  world: World,
  place: number,
  lane: LaneId | null = null,
  pastTurnOff = rulerSquare(world).pastTurnOff,
) {
  const past = pastTurnOff || lane !== null;
  world.components.Traveller.square[rulerOf(world)] = squareAt(rulerSquare(world).route, lane, place, past);
}

/** Makes every tile of the ruler's deal plain, except the places given. */
export function setTiles(world: World, kinds: Record<number, TileKind> = {}) {
  const deal = tilesOf(world, world.parties.ruler);
  layTiles(
    world,
    world.parties.ruler,
    deal.map((tile) => ({ ...tile, kind: kinds[tile.place] ?? 'plain' })),
  );
}

export function meet(world: World, event: string) {
  meetEvent(world, world.parties.ruler, rulerOf(world), world.content.eventById.get(event)!);
}

function settle(world: World) {
  carryOn(world);
  playTurn(world, world.parties.ruler);
}

/** The game's own content, with some parts replaced. */
export const contentWith = (parts: Partial<ContentData>) => loadContent({ ...BUILT_IN, ...parts });

/** Arranges a game in the game's own words. Steps apply in order; those about the road set out on one if need be. */
class Scenario {
  private readonly edits: Edit[] = [];
  private readonly options: Partial<NewGame>;

  private readonly content?: Content;

  constructor(options: Partial<NewGame>, content?: Content) {
    this.options = options;
    this.content = content;
  }

  edit(edit: Edit) {
    this.edits.push(edit);
    return this;
  }

  ruler({ stamina, ...values }: Partial<Ruler & { stamina: number }>) {
    if (stamina !== undefined) this.edit((world) => setStamina(world, stamina));
    return this.edit((world) => Object.assign(world.ruler, values));
  }

  level(level: number) {
    return this.ruler({ level }).edit((world) => setStamina(world, statOf(world, 'maxStamina')));
  }

  coins(coins: number) {
    return this.ruler({ coins });
  }

  built(building: BuildingId, level = 1) {
    return this.edit((world) => setLevel(world, building, level));
  }

  tally(tally: TallyId, count: number) {
    return this.edit((world) => (world.ruler.tallies[tally] = count));
  }

  /** Couriers at home, who set out once time moves. */
  couriers(count: number) {
    return this.edit((world) => hire(world, count));
  }

  holding(item: ItemId, count = 1) {
    return this.edit((world) => (world.ruler.items[item] = count));
  }

  wearing(gear: GearId) {
    return this.edit((world) => (world.ruler.gear[GEAR[gear].slot] = gear));
  }

  knowing(skill: SkillId, proficiency = 0) {
    return this.edit(({ ruler }) => {
      ruler.skills[skill] = proficiency;
      if (SKILLS[skill].casting && !ruler.carried.includes(skill)) ruler.carried.push(skill);
    });
  }

  /** Past the sheltered first delivery. */
  seasoned() {
    return this.tally('deliveries', 1);
  }

  on(route: RoadId, tier = 0) {
    return this.edit((world) => setOut(world, route, tier));
  }

  /** On a floor, whether or not it is open. */
  below(depth: DepthId) {
    return this.edit((world) => descend(world, depth, true));
  }

  /** On a chapter's own run, whether or not it is posted. */
  onMission(id: string) {
    return this.edit((world) => {
      const mission = MISSIONS.find((each) => each.id === id)!;
      acceptContract(
        world,
        world.road.contracts[0].id,
        mission.road,
        0,
        undefined,
        undertake(world, mission, true),
      );
    });
  }

  at(place: number, lane: LaneId | null = null) {
    return this.edit(setOut).edit((world) => setPlace(world, place, lane));
  }

  /** On a road that has a turn-off, and has stayed on it. */
  pastTheTurnOff() {
    return this.edit((world) => setPlace(world, setOut(world).place, rulerSquare(world).lane, true));
  }

  /** A number gives that many common souls of a trait that does nothing in a fight. */
  carrying(cargo: number | TraitId[], grade: Grade = 'common') {
    const traits = typeof cargo === 'number' ? Array<TraitId>(cargo).fill('fresh') : cargo;
    return this.edit((world) => {
      setOut(world);
      removeSouls(world);
      traits.forEach((trait, seat) =>
        spawnSoul(world, { life: LIVES.filter((life) => life.trait === trait)[seat].id, grade }),
      );
    });
  }

  /** Makes every tile plain, except the places given. */
  tiles(kinds: Record<number, TileKind> = {}) {
    return this.edit(setOut).edit((world) => setTiles(world, kinds));
  }

  /** Before any step that sets out. `works` stand on the Yellow Springs Road, by place. */
  pieces({
    faces = {},
    works = {},
    ...rest
  }: {
    chisel?: string;
    belt?: string[];
    faces?: Record<number, string>;
    works?: Record<number, string>;
  }) {
    return this.edit((world) => {
      world.pieces.build = {
        ...bareBuild(),
        ...rest,
        faces: [1, 2, 3, 4, 5, 6].map((face) => faces[face] ?? null),
        works: Object.entries(works).map(([place, piece]) => ({
          piece,
          route: 'yellowSprings',
          place: Number(place),
        })),
      };
    });
  }

  /** Winds the dice on to where these faces come next. */
  rolling(...faces: number[]) {
    return this.edit((world) => {
      const streams = allStreams(world);
      const comesNext = (from: number) =>
        faces.every((face) => faceOf(unitOf((from = stepStream(from)))) === face);
      while (!comesNext(streams.dice)) streams.dice = stepStream(streams.dice);
      setStreams(world, streams);
    });
  }

  meeting(event: string) {
    return this.edit((world) => {
      setOut(world);
      meet(world, event);
      settle(world);
    });
  }

  facing(kinds: EnemyId | EnemyId[], { intent, health }: { intent?: Intent; health?: number } = {}) {
    return this.edit((world) => {
      const { Enemy, Fighter } = world.components;
      setOut(world);
      beginFight(world, world.parties.ruler, rulerOf(world), groupOf(world.content, [kinds].flat()));
      settle(world);
      for (const enemy of enemiesOf(world)) {
        const sheet = sheetOf(world, enemy);
        if (health)
          Enemy.sheet[enemy] = sheetIndex(world, {
            ...sheet,
            maxHealth: Math.max(sheet.maxHealth, (Fighter.health[enemy] = health)),
          });
        if (intent === 'smash') Fighter.stance[enemy] = STANCE.charged;
        else if (intent) Fighter.step[enemy] = Math.max(0, (sheet.kind.acts as Intent[]).indexOf(intent));
      }
    });
  }

  start() {
    const world = newWorld({ name: '孟婆', seed: 7, ...this.options }, this.content);
    for (const edit of this.edits) {
      edit(world);
      forgetStats(world);
    }
    world.outbox.length = 0;
    react(world);
    world.outbox.length = 0;
    const session = sessionOf(world);

    /** Plays commands that must be legal, and returns all that happened. */
    const play = (...commands: Command[]): GameEvent[] =>
      commands.flatMap((command) => {
        const outcome = session.dispatch(command);
        if (!outcome.ok) throw new Error(`${JSON.stringify(command)} was refused: ${outcome.error.text.en}`);
        return outcome.events;
      });

    /** Presses the primary button until the run is in that phase. */
    const playUntil = (phase: string): GameEvent[] => {
      const events = [];
      do events.push(...play(session.actions()[0]));
      while (session.view().phase !== phase);
      return events;
    };

    return { ...session, world, play, playUntil, cargo: () => soulsAboard(world).length };
  }
}

export function scenario(options: Partial<NewGame> = {}, content?: Content) {
  return new Scenario(options, content);
}
