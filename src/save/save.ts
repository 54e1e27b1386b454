import { ledgerSchema } from '../ecs/ledger';
import { newRuler } from '../ecs/ruler/state';
import { descentSchema } from '../ecs/ventures/state';
import type { World } from '../ecs/world';
import type { Content } from '../rules/content';
import { digest } from '../rules/digest';
import { createWorld } from '../systems/creation';
import { refit } from '../systems/pieces/kit';
import { forgetStats } from '../systems/stats';
import { packFields } from './carriedPacks';
import { checked, checkedToWrite } from './checked';
import { clock } from './clock';
import { fleet } from './fleet';
import { metaSchema, newMeta, type Meta } from './meta';
import { pieces } from './pieces';
import { playerInfo, ruler } from './player';
import { buildings, realm } from './realm';
import { road } from './road';
import { resource, type Section } from './section';
import { quests, story } from './story';
import type { Fields } from './text/json';

export const SAVE_VERSION = 2;

export interface SavedGame {
  world: World;
  meta: Meta;
}

/** In the order in which they are read. The fleet comes last because it depends on every stat. */
const SECTIONS = Object.entries({
  clock,
  playerInfo,
  ruler,
  realm,
  buildings,
  story,
  quests,
  pieces,
  descent: resource('descent', descentSchema.nullable().default(null)),
  road,
  ledger: resource('ledger', ledgerSchema),
  fleet,
} as Record<string, Section>);

function sectionsOf(world: World, meta: Meta): Fields {
  return Object.fromEntries(
    SECTIONS.map(([key, { schema, write }]) => [key, checkedToWrite(schema, write(world, meta), key)]),
  );
}

/** Checks everything, so that a broken state never replaces a good save. */
export function fieldsOf({ world, meta }: SavedGame): Fields {
  return {
    version: SAVE_VERSION,
    ...checkedToWrite(metaSchema, meta),
    ...sectionsOf(world, meta),
    ...packFields(world.content),
  };
}

export function writeSave(world: World, meta: Meta): string {
  return JSON.stringify(fieldsOf({ world, meta }));
}

function withSortedKeys(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

export function hashOf(world: World): string {
  const { packs } = world.content;
  return digest(
    JSON.stringify({ ...sectionsOf(world, newMeta()), ...(packs.length > 0 && { packs }) }, withSortedKeys),
  );
}

export function gameFrom(fields: Fields, content: Content): SavedGame {
  const meta = checked(metaSchema, fields);
  const world = createWorld({ seed: 0, pace: 'standard', ruler: newRuler('', '', 'ghost_claw'), content });
  for (const [key, { schema, read }] of SECTIONS) {
    read(world, checked(schema, fields[key], key));
    forgetStats(world);
  }
  refit(world);
  return { world, meta };
}
