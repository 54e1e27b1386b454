import { ledgerSchema } from '../ecs/ledger';
import { newRuler } from '../ecs/ruler/state';
import { amount } from '../ecs/schema';
import { createWorld, type World } from '../ecs/world';
import { digest } from '../rules/digest';
import { refigure } from '../systems/figures';
import { adoptBareSave } from './bare';
import { clock } from './clock';
import { SaveError } from './error';
import { fleet } from './fleet';
import { metaSchema, newMeta, type Meta } from './meta';
import { playerInfo, ruler } from './player';
import { buildings, realm } from './realm';
import { road } from './road';
import { checked, resource, type Section } from './section';
import { quests, story } from './story';

const SAVE_VERSION = 1;

/** In the order in which they are read. The fleet comes last because it depends on every figure. */
const SECTIONS = Object.entries({
  clock,
  playerInfo,
  ruler,
  realm,
  buildings,
  story,
  quests,
  road,
  ledger: resource('ledger', ledgerSchema),
  fleet,
} as Record<string, Section>);

function sectionsOf(world: World, meta: Meta): Record<string, unknown> {
  return Object.fromEntries(
    SECTIONS.map(([key, { schema, write }]) => [key, checked(schema, write(world, meta), key)]),
  );
}

/** Checks everything first, so that a broken state never replaces a good save. */
export function writeSave(world: World, meta: Meta): string {
  return JSON.stringify({ version: SAVE_VERSION, ...checked(metaSchema, meta), ...sectionsOf(world, meta) });
}

function withSortedKeys(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

export function hashOf(world: World): string {
  return digest(JSON.stringify(sectionsOf(world, newMeta()), withSortedKeys));
}

function parse(text: string): Record<string, unknown> {
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    throw new SaveError('notJson');
  }
  if (typeof data !== 'object' || data === null || !('playerInfo' in data)) throw new SaveError('notSave');
  return data as Record<string, unknown>;
}

export function readSave(text: string): { world: World; meta: Meta } {
  const data = parse(text);
  if (data.version === undefined) return adoptBareSave(data);
  // The version comes first, because the schema would strip a newer save's unknown keys without a word.
  const version = checked(amount.min(1), data.version, 'version');
  if (version > SAVE_VERSION) throw new SaveError('newer', { version });

  const world = createWorld(0, 'standard', newRuler('', '', 'ghost_claw'));
  for (const [key, { schema, read }] of SECTIONS) {
    read(world, checked(schema, data[key], key));
    refigure(world);
  }
  return { world, meta: checked(metaSchema, data) };
}
