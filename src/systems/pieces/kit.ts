import type { WeatherId } from '../../data/fleet/weather';
import { ROUTE_IDS, SEAL_COLOURS, type SealColour } from '../../data/ids';
import { LIT_LANE, MOST_REPEATS, NEIGHBOURS } from '../../data/pieces/numbers';
import type { Charm } from '../../data/pieces/types';
import { INTENT_IDS } from '../../data/road/enemies';
import { DICE } from '../../data/road/numbers';
import { TILE_KINDS } from '../../data/road/routes';
import { PLENTY, type TravellerRules } from '../../data/road/travellers';
import type { Moment, Trigger } from '../../data/road/triggers';
import { ANYTHING, NOWHERE, type EffectStep, type Hook, type Kit, type Rule } from '../../ecs/travel/kit';
import type { World } from '../../ecs/world';
import type { Content } from '../../rules/content';
import { charmsWorn, facesOf, spotOfPlot, type Build, type RoadPlot } from '../../rules/pieces/build';
import { addsToCount, strengthened, strengthOf } from '../../rules/pieces/count';
import { laneLights, standingWorks } from '../../rules/pieces/layout';
import { spotIndexOf, SPOTS } from '../../rules/squares';
import { stepsOf } from '../effects';
import { tally } from '../ruler/tallies';
import { GAUGES } from './gauges';

/** All that a kit is made from, besides the content. */
export interface Outfitting {
  build: Build;
  clause: string | null;
  seals: Readonly<Record<SealColour, number>>;
  weather: WeatherId;
}

const indexIn = <Name>(names: readonly Name[], name: Name | undefined): number | undefined =>
  name === undefined ? undefined : names.indexOf(name);

/** One for each moment: the number that `fire` must be given for a trigger to be meant. Null where there is none. */
const NARROWED: { [On in Moment]: ((trigger: Trigger<On>) => number | undefined) | null } = {
  setOut: null,
  roll: ({ face }) => face,
  nudge: ({ by }) => by,
  move: null,
  pass: ({ tile }) => indexIn(TILE_KINDS, tile),
  land: ({ tile }) => indexIn(TILE_KINDS, tile),
  visit: null,
  fight: null,
  guard: null,
  blow: ({ act }) => indexIn(INTENT_IDS, act),
  kill: null,
  win: null,
  deliver: ({ route }) => indexIn(ROUTE_IDS, route),
};

function ruleOf(
  trigger: Trigger,
  rules: TravellerRules,
  charm: Pick<Charm, 'id' | 'colour'> | null,
  strength: number,
  stands: number,
): Rule {
  const countsAt = (factor: number): EffectStep[] =>
    stepsOf(
      rules,
      trigger.effects.filter(addsToCount).map((effect) => strengthened(effect, factor * strength)),
    );
  return {
    charm: charm?.id ?? null,
    stands,
    what: NARROWED[trigger.on]?.(trigger as never) ?? ANYTHING,
    gauge: trigger.if ? GAUGES[trigger.if.measure] : null,
    least: trigger.if?.least ?? -PLENTY,
    most: trigger.if?.most ?? PLENTY,
    per: trigger.per ? GAUGES[trigger.per] : null,
    upTo: trigger.upTo ?? MOST_REPEATS,
    counts: countsAt(1),
    litCounts: countsAt(LIT_LANE),
    colour: indexIn(SEAL_COLOURS, charm?.colour) ?? ANYTHING,
    deeds: stepsOf(
      rules,
      trigger.effects.filter((effect) => !addsToCount(effect)),
    ),
  };
}

function emptyHook(): Hook {
  return {
    isEmpty: true,
    byFace: Array.from({ length: DICE.faces + 1 }, () => []),
    bySpot: SPOTS.map(() => null),
  };
}

function spotsNear({ route, place }: RoadPlot): number[] {
  return SPOTS.flatMap((spot, index) =>
    spot.route === route && Math.abs(spot.place - place) <= NEIGHBOURS ? index : [],
  );
}

/** Sorts every trigger by its moment, face and spot, leaving out those that could do nothing under these rules. */
export function kitFor(
  content: Content,
  rules: TravellerRules,
  { build, clause, seals, weather }: Outfitting,
): Kit {
  const faces = facesOf(content, build);
  const kit: Kit = {
    numbers: Uint8Array.from([0, ...faces.map(({ number }) => number)]),
    rollsAgain: Uint8Array.from([0, ...faces.map(({ rollsAgain }) => Number(rollsAgain))]),
    hooks: Object.fromEntries(Object.keys(NARROWED).map((moment) => [moment, emptyHook()])) as Kit['hooks'],
    neighbours: SPOTS.map(() => null),
  };
  function add(trigger: Trigger, rule: Rule, lists: (hook: Hook) => Rule[][]): void {
    if (rule.counts.length + rule.deeds.length === 0) return;
    kit.hooks[trigger.on].isEmpty = false;
    for (const list of lists(kit.hooks[trigger.on])) list.push(rule);
  }

  for (const trigger of content.triggers)
    add(trigger, ruleOf(trigger, rules, null, 1, NOWHERE), ({ byFace }) => byFace);
  faces.forEach(({ carving, acts }, index) => {
    for (const trigger of acts?.triggers ?? [])
      add(
        trigger,
        ruleOf(trigger, rules, { id: carving!.id, colour: acts!.colour }, strengthOf(acts!, seals), NOWHERE),
        ({ byFace }) => [byFace[index + 1]],
      );
  });
  for (const charm of rules.belt ? charmsWorn(content, build, clause) : [])
    for (const trigger of charm.triggers ?? [])
      add(trigger, ruleOf(trigger, rules, charm, strengthOf(charm, seals), NOWHERE), ({ byFace }) => byFace);
  for (const work of standingWorks(content, build, weather).filter(({ shut }) => !shut)) {
    const spot = spotIndexOf(spotOfPlot(work));
    kit.neighbours[spot] = work.neighbours.map((plot) => spotIndexOf(spotOfPlot(plot)));
    for (const charm of [work.piece, ...work.combinations])
      for (const trigger of charm.triggers ?? [])
        add(
          trigger,
          ruleOf(trigger, rules, charm, strengthOf(charm, seals) * work.factor, spot),
          ({ bySpot }) => (trigger.near ? spotsNear(work) : [spot]).map((each) => (bySpot[each] ??= [])),
        );
  }
  return kit;
}

export function outfittingOf(world: World): Outfitting {
  return {
    build: world.pieces.build,
    clause: world.road.run?.clause ?? null,
    seals: world.ruler.seals,
    weather: world.fleet.briefing.weather,
  };
}

/** Makes each party's kit anew if what it comes from has changed. It is cheap otherwise. */
export function refit(world: World): void {
  const { parties, kitKeys, content } = world;
  const outfitting = outfittingOf(world);
  const { build, seals, weather } = outfitting;
  const keys = {
    ruler: JSON.stringify(outfitting),
    fleet: JSON.stringify([{ ...build, belt: [] }, seals, weather]),
  };
  if (keys.ruler !== kitKeys.ruler) parties.ruler.kit = kitFor(content, parties.ruler.rules, outfitting);
  if (keys.fleet !== kitKeys.fleet) {
    parties.fleet.kit = kitFor(content, parties.fleet.rules, outfitting);
    parties.fleet.landings.fill(0);
    world.fleetCache.hour = -1;
  }
  parties.ruler.lit = laneLights(world.seed, tally(world, 'runsBegun'));
  world.kitKeys = keys;
}
