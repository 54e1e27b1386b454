import type {
  BuildingId,
  EnemyId,
  GearId,
  Grade,
  ItemId,
  LaneId,
  RoadId,
  SkillId,
  TileKind,
  TraitId,
} from '../../src/data/ids';
import { ENEMIES, type Intent } from '../../src/data/road/enemies';
import { EVENTS } from '../../src/data/road/events';
import { LIVES } from '../../src/data/road/lives';
import { GEAR } from '../../src/data/ruler/gear';
import { SKILLS } from '../../src/data/ruler/skills';
import type { TallyId } from '../../src/data/vocabulary';
import { query } from 'bitecs';
import { setLevel } from '../../src/ecs/realm/buildings';
import { allEnemies } from '../../src/ecs/road/enemies';
import { soulsAboard, spawnSoul } from '../../src/ecs/road/souls';
import { removeAll } from '../../src/ecs/rows';
import type { Ruler } from '../../src/ecs/ruler/state';
import type { World } from '../../src/ecs/world';
import type { Command, GameEvent, NewGame } from '../../src/game';
import { newWorld } from '../../src/game/newWorld';
import { sessionOf } from '../../src/game/session';
import { faceOf } from '../../src/rules/dice';
import { stepStream, unitOf } from '../../src/rules/random';
import { beginFight } from '../../src/systems/combat/muster';
import { figure, refigure } from '../../src/systems/figures';
import { hire } from '../../src/systems/fleet/hiring';
import { acceptContract } from '../../src/systems/road/departure';
import { meetEvent } from '../../src/systems/road/events';
import { proceed } from '../../src/systems/road/flow';
import { react } from '../../src/systems/schedule';

type Edit = (world: World) => void;

function setOut(world: World, route: RoadId = 'yellowSprings', tier = 0) {
  if (!world.road.run) acceptContract(world, world.road.contracts[0].id, route, tier);
  return world.road.run!;
}

/** Arranges a game in the game's own words. Steps apply in order; those about the road set out on one if need be. */
class Scenario {
  private readonly edits: Edit[] = [];
  private readonly options: Partial<NewGame>;

  constructor(options: Partial<NewGame>) {
    this.options = options;
  }

  edit(edit: Edit) {
    this.edits.push(edit);
    return this;
  }

  ruler(values: Partial<Ruler>) {
    return this.edit((world) => Object.assign(world.ruler, values));
  }

  level(level: number) {
    return this.ruler({ level }).edit((world) => (world.ruler.stamina = figure(world, 'maxStamina')));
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

  at(place: number, lane: LaneId | null = null) {
    return this.edit((world) => Object.assign(setOut(world), { place, lane }));
  }

  /** A number gives that many common souls of a trait that does nothing in a fight. */
  carrying(cargo: number | TraitId[], grade: Grade = 'common') {
    const traits = typeof cargo === 'number' ? Array<TraitId>(cargo).fill('fresh') : cargo;
    return this.edit((world) => {
      setOut(world);
      removeAll(world, world.components.Soul);
      traits.forEach((trait, seat) =>
        spawnSoul(world, { life: LIVES.filter((life) => life.trait === trait)[seat].id, grade }),
      );
    });
  }

  /** Makes every tile plain, except the places given. */
  tiles(kinds: Record<number, TileKind> = {}) {
    return this.edit((world) => {
      const { Tile } = world.components;
      setOut(world);
      for (const tile of query(world, [Tile])) Tile.kind[tile] = kinds[Tile.place[tile]] ?? 'plain';
    });
  }

  /** Winds the dice on to where these faces come next. */
  rolling(...faces: number[]) {
    return this.edit(({ streams }) => {
      const comesNext = (from: number) =>
        faces.every((face) => faceOf(unitOf((from = stepStream(from)))) === face);
      while (!comesNext(streams.dice)) streams.dice = stepStream(streams.dice);
    });
  }

  meeting(event: string) {
    return this.edit((world) => {
      setOut(world);
      meetEvent(world, EVENTS.get(event)!);
      proceed(world);
    });
  }

  facing(kinds: EnemyId | EnemyId[], { intent, health }: { intent?: Intent; health?: number } = {}) {
    return this.edit((world) => {
      const { Enemy } = world.components;
      setOut(world);
      beginFight(world, [kinds].flat());
      proceed(world);
      for (const enemy of allEnemies(world)) {
        if (health) Enemy.maxHealth[enemy] = Math.max(Enemy.maxHealth[enemy], (Enemy.health[enemy] = health));
        if (intent === 'smash') Enemy.charged[enemy] = true;
        else if (intent) Enemy.step[enemy] = Math.max(0, ENEMIES[Enemy.kind[enemy]].acts.indexOf(intent));
      }
    });
  }

  start() {
    const world = newWorld({ name: '孟婆', seed: 7, ...this.options });
    for (const edit of this.edits) {
      edit(world);
      refigure(world);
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

export function scenario(options: Partial<NewGame> = {}) {
  return new Scenario(options);
}
