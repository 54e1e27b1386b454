import { hasComponent, getAllEntities } from 'bitecs';
import { expect, test } from 'vitest';
import { TURN_TICKS } from '../../src/data/fleet/couriers';
import {
  componentsView,
  entityOf,
  entityView,
  fleetCounts,
  membersView,
  scheduleView,
  type Session,
  type Thing,
} from '../../src/game';
import { componentsOf } from '../../src/game/inspect/census';
import { Inspection } from '../../src/lab/inspection';
import { Trial } from '../../src/lab/trial';
import { scenario } from '../support/scenario';

const inFight = () => scenario().built('mint').couriers(30).carrying(2).facing('foxSpirit').start();

function lab(preset: 'flow' | 'battle' = 'flow') {
  const trial = new Trial({ transports: 400, seed: 2, preset });
  trial.spawnWhile(() => true);
  return trial.session;
}

function inspect(game: Session, thing: Thing) {
  let now = 0;
  const inspection = new Inspection(game, () => now++);
  const entity = game.look(entityOf, thing)!;
  inspection.watch(entity);
  game.setProbe(inspection);
  return { inspection, view: () => game.look(entityView, entity) };
}

const fieldsOf = (game: Session, entity: number) =>
  Object.fromEntries(
    game
      .look(entityView, entity)
      .components.flatMap(({ name, fields }) =>
        fields.map((field) => [`${name}.${field.column}`, field.text]),
      ),
  );

test('each component’s count is that of the entities that have it', () => {
  const game = inFight();
  const counted = game.look((world) =>
    componentsOf(world).map(({ name, ref }) => ({
      name,
      count: getAllEntities(world).filter((entity) => hasComponent(world, entity, ref)).length,
    })),
  );
  expect(game.look(componentsView)).toMatchObject(counted);
  expect(counted).toEqual(
    expect.arrayContaining([
      { name: 'Traveller', count: 31 },
      { name: 'CarriedBy', count: 2 },
    ]),
  );
  const { bytes } = game.look(componentsView).find(({ name }) => name === 'Enemy')!;
  expect(bytes).toBe(game.look(({ components }) => components.Enemy.sheet.byteLength));
});

test('whatever the picture shows leads to an entity, and that entity back to it', () => {
  const game = inFight();
  for (const name of ['Ruler', 'Courier', 'Soul', 'Building']) {
    const [{ entity, thing }] = game.look(membersView, name, 0, 1);
    expect(game.look(entityOf, thing!)).toBe(entity);
  }
  const links = game.look(entityView, game.look(entityOf, { kind: 'ruler' })!).links;
  expect(links.map(({ name, isIncoming }) => `${isIncoming ? '←' : '→'} ${name.en}`)).toEqual([
    '← CarriedBy',
    '← DealtFor',
    '→ fights',
    '→ stands on',
  ]);
  for (const { entity, thing } of [links[0], links[2], links[3]].flatMap(({ others }) => others)) {
    expect(game.look(entityOf, thing!)).toBe(entity);
    expect(game.look(entityView, entity).links[0].others[0].thing).toEqual({ kind: 'ruler' });
  }
  expect(game.look(entityOf, { kind: 'building', building: 'rebirthWheel' })).toBeUndefined();
});

test('every entity can be looked at, and looking changes nothing', () => {
  const [watched, alone] = [lab('battle'), lab('battle')];
  inspect(watched, { kind: 'courier', seat: 7 });
  for (const game of [watched, alone]) game.advance(3 * TURN_TICKS);
  watched.look(componentsView);
  const names = watched.look(getAllEntities).map((entity) => watched.look(entityView, entity).name.en);
  expect(names).toEqual(expect.arrayContaining(['Courier 400', 'The fleet', 'A ghost in the pool']));
  expect(watched.look(entityView, 999_999)).toMatchObject({
    name: { en: 'No longer there' },
    components: [],
  });
  for (const game of [watched, alone]) game.advance(3 * TURN_TICKS);
  expect(watched.hash()).toBe(alone.hash());
});

test('a courier’s changes are given by system, and lead from what it was to what it is', () => {
  const game = lab();
  const { inspection, view } = inspect(game, { kind: 'courier', seat: 7 });
  const fields = fieldsOf(game, view().entity);
  game.advance(10 * TURN_TICKS);
  expect(inspection.steps.map(({ tick }) => tick % TURN_TICKS)).toEqual(Array(10).fill(2));
  const parts = inspection.steps.toReversed().flatMap((step) => step.parts);
  for (const change of parts.flatMap(({ changes }) => changes)) {
    if ('is' in change) throw new Error('A courier keeps its components.');
    expect(fields[change.field]).toBe(change.before.text);
    fields[change.field] = change.after.text;
  }
  expect(fields).toEqual(fieldsOf(game, view().entity));
  const movers = parts.filter(({ changes }) => changes.some(({ field }) => field === 'Dice.faces'));
  expect(new Set(movers.map(({ by }) => by))).toEqual(new Set(['dice']));
});

test('a command is a step of its own, in which a component comes and goes', () => {
  const game = scenario().tiles().start();
  const { inspection } = inspect(game, { kind: 'ruler' });
  game.dispatch({ type: 'roll' });
  const [{ command, parts }] = inspection.steps;
  expect([command, parts[0]]).toEqual([
    'roll',
    { by: undefined, changes: [{ field: 'Decided', is: 'added' }] },
  ]);
  expect(parts[1]).toMatchObject({
    by: 'dice',
    changes: expect.arrayContaining([{ field: 'Decided', is: 'removed' }]),
  });
});

test('the schedule is the one that runs, and its matches are the couriers that it goes through', () => {
  const game = lab();
  const { inspection } = inspect(game, { kind: 'ruler' });
  game.advance(5 * TURN_TICKS);
  const { systems } = inspection;
  expect([...systems.keys()]).toEqual(scheduleView().flatMap((stage) => stage.systems));
  expect(systems.get('muster')).toMatchObject({
    matches: game.look(fleetCounts).turns,
    latest: 5,
    steps: 400,
    ms: 400,
  });
  expect(systems.get('quests')!.matches).toBeNull();
  for (const name of ['dice', 'combat', 'crossings', 'return', 'gate'])
    expect(systems.get(name)!.matches).toBeGreaterThan(0);
});
