import { BUILDING_IDS, GRADES, type ItemId } from '../../data/ids';
import { RECIPE_IDS, RECIPES } from '../../data/realm/recipes';
import { SPECIALISATION_IDS, SPECIALISATIONS, type SpecialisationId } from '../../data/realm/specialisations';
import { GEAR } from '../../data/ruler/gear';
import { realmMap, type Command, type Session } from '../../game';
import { whereLegal } from '../legal';
import type { Style } from '../style';
import { aimsOf } from './aims';

function sideOf(style: Style, building: string): SpecialisationId | undefined {
  return [...style.sides, ...SPECIALISATION_IDS].find((side) => SPECIALISATIONS[side].building === building);
}

/** Blueprints that the story needs come before specialisations, since both cost 声望值. */
function* draft(session: Session, style: Style): Generator<Command> {
  const { levels } = aimsOf(session);
  const needed = BUILDING_IDS.filter((building) => levels[building]).map(
    (building) => ({ type: 'buyBlueprint', building }) as const,
  );
  yield* whereLegal(session, needed);
  if (needed.some((command) => session.check(command)?.code === 'short')) return;
  for (const { id, specialisation } of session.look(realmMap).sites) {
    const side = sideOf(style, id);
    if (side && !specialisation) yield* whereLegal(session, [{ type: 'specialise', specialisation: side }]);
  }
}

function* forgeSomething(session: Session): Generator<Command> {
  const recipe = RECIPE_IDS.find((id) => Object.keys(RECIPES[id].makes)[0] in GEAR)!;
  if (session.check({ type: 'craft', recipe })?.code === 'short') {
    const items = Object.entries(RECIPES[recipe].cost.items ?? {}) as [ItemId, number][];
    yield* whereLegal(
      session,
      items.map(([item, count]) => ({ type: 'buy', item, count })),
    );
  }
  yield* whereLegal(session, [{ type: 'craft', recipe }]);
}

function* craft(session: Session): Generator<Command> {
  const { tallies } = aimsOf(session);
  const forge = session.look(realmMap).sites.find(({ id }) => id === 'forge')!;
  if (tallies.forged && forge.level > 0 && !forge.working && !forge.ready) yield* forgeSomething(session);
  const grades = tallies.refined ? [...GRADES, ...GRADES, ...GRADES] : GRADES.slice(2);
  yield* whereLegal(
    session,
    grades.map((grade) => ({ type: 'craft', recipe: `sift_${grade}` })),
  );
}

/** What costs next to nothing but the press. Collecting waits for a full store, unless the story wants the goods. */
export function* doChores(session: Session, style: Style): Generator<Command> {
  const { tallies } = aimsOf(session);
  const due = tallies.refined || tallies.forged || session.look(realmMap).sites.some(({ full }) => full);
  yield* whereLegal(session, [...(due ? [{ type: 'collectAll' } as const] : []), { type: 'claimRewards' }]);
  yield* draft(session, style);
  yield* craft(session);
}
