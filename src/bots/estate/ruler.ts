import { SEAL_COLOURS, SKILL_IDS, type GearId, type SealColour, type SkillId } from '../../data/ids';
import { GEAR } from '../../data/ruler/gear';
import { ITEMS } from '../../data/ruler/items';
import { SKILLS } from '../../data/ruler/skills';
import {
  buildOf,
  gearView,
  inventoryView,
  pieceView,
  rulerView,
  skillsView,
  type Command,
  type Session,
} from '../../game';
import { piecesIn } from '../../rules/pieces/build';
import { best } from '../best';
import { whereLegal } from '../legal';
import type { Style } from '../style';

const FIRST_WANTED: readonly SkillId[] = [
  'ghost_claw',
  'master_builder',
  'myriad_return',
  'soul_sense',
  'soul_trace',
  'wraith_bite',
  'yama_wrath',
  'magic_shield',
  'wind_walk',
  'reinforce',
  'divine_craft',
];
const CROWDED_SLOTS = 85;
const WANTED = [...new Set([...FIRST_WANTED, ...SKILL_IDS])];

/** The active skills that it carries, best first. It keeps 灵魂追踪 in hand until that has opened the skill after it. */
function loadout(session: Session): SkillId[] {
  const { slots, skills } = session.look(skillsView);
  const known = skills.filter(({ proficiency }) => proficiency !== null).map(({ skill }) => skill);
  const tracing: SkillId[] = known.includes('myriad_return') ? [] : ['soul_trace'];
  const order = new Set<SkillId>([
    'ghost_claw',
    ...tracing,
    'yama_wrath',
    'wraith_bite',
    'magic_shield',
    'soul_trace',
  ]);
  return [...order].filter((skill) => known.includes(skill)).slice(0, slots);
}

function* study(session: Session, allowance: number): Generator<Command> {
  for (const skill of WANTED) {
    const bought: Command[] = SKILLS[skill].cost.coins! <= allowance ? [{ type: 'learn', skill }] : [];
    yield* whereLegal(session, [
      { type: 'use', item: `book_${skill}` },
      { type: 'learn', skill, free: true },
      ...bought,
    ]);
  }
  const carried = loadout(session);
  yield* whereLegal(
    session,
    SKILL_IDS.filter((skill) => !carried.includes(skill)).map((skill) => ({
      type: 'carry',
      skill,
      carried: false,
    })),
  );
  yield* whereLegal(
    session,
    carried.map((skill) => ({ type: 'carry', skill, carried: true })),
  );
}

const priceOf = (gear: GearId | null): number => (gear ? GEAR[gear].price : 0);

/** It takes the dearer piece to be the better one. */
function* dress(session: Session, allowance: number): Generator<Command> {
  for (const { slot, worn, spares } of session.look(gearView)) {
    const owned = spares.map(({ gear }) => gear);
    const forSale = (Object.keys(GEAR) as GearId[]).filter(
      (gear) =>
        GEAR[gear].slot === slot && priceOf(gear) <= allowance && !session.check({ type: 'buy', item: gear }),
    );
    const gear = best([worn, ...owned, ...forSale], priceOf);
    if (!gear || gear === worn) continue;
    if (!owned.includes(gear)) yield { type: 'buy', item: gear };
    yield { type: 'equip', gear };
  }
}

function* stockUp(session: Session, allowance: number): Generator<Command> {
  const { items } = session.look(inventoryView);
  const pills = items.find(({ item }) => item === 'pill_mend')?.count ?? 0;
  if (pills < 2 && allowance > 600)
    yield* whereLegal(session, [{ type: 'buy', item: 'pill_mend', count: 4 }]);
  yield* whereLegal(session, [{ type: 'use', item: 'pill_vigor' }]);
}

/** Makes room by selling the stack that takes the most of it, or rather half of it. */
function* clearOut(session: Session): Generator<Command> {
  for (let bag; (bag = session.look(inventoryView)).slotsUsed > CROWDED_SLOTS;) {
    const { item, count } = best(bag.items, ({ slots }) => slots);
    const { kind, grade } = ITEMS[item];
    const sale: Command =
      kind === 'bead'
        ? { type: 'sellBeads', grade, count: 1 }
        : { type: 'sell', item, count: Math.ceil(count / 2) };
    if (session.check(sale)) return;
    yield sale;
  }
}

/** Its own colour first, or else the colour of most of its pieces. */
function sealsWanted(session: Session, style: Style): SealColour[] {
  const colours = piecesIn(session.look(buildOf)).map((id) => session.look(pieceView, id).colour);
  const want = (colour: SealColour): number =>
    colour === style.colour ? Infinity : colours.filter((each) => each === colour).length;
  return SEAL_COLOURS.toSorted((a, b) => want(b) - want(a));
}

/** Seals, skills, gear and supplies. `allowance` is the most that it spends on any one of them. */
export function* groom(session: Session, style: Style, allowance: number): Generator<Command> {
  while (session.look(rulerView).sealsDue > 0) {
    yield whereLegal(
      session,
      sealsWanted(session, style).map((colour) => ({ type: 'takeSeal', colour })),
    ).next().value as Command;
  }
  yield* clearOut(session);
  yield* study(session, allowance);
  yield* dress(session, allowance);
  yield* stockUp(session, allowance);
}
