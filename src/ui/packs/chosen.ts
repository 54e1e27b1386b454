import { useEffect, useState } from 'preact/hooks';
import type { Pack } from '../../data/pack/schema';
import { t, type Text } from '../../data/text';
import { checkPacks } from '../../game';
import { preferences, say } from '../kit';
import { shelf } from '../language/kept';

/** The Lab's packs belong to one tab, like the file that it may run. */
const LAB_KEY = 'underworld_lab_packs';
const NONE_IN_TAB = t(
  '扩展包不会留在地址里：请从“扩展包”里再进来。',
  'Packs are not kept in the address: come in again from Packs.',
);

/** The packs that go into a new game. One that the browser has lost is left out. */
export async function packsOn(): Promise<Pack[]> {
  const kept = await Promise.all(preferences.peek().packs.map((id) => shelf.read(id).catch(() => undefined)));
  return kept.filter((pack) => pack !== undefined);
}

/** Undefined until they have been read. */
export function usePacksOn(): Pack[] | undefined {
  const ids = preferences.value.packs;
  const [packs, setPacks] = useState<Pack[] | undefined>(ids.length > 0 ? undefined : []);
  useEffect(() => void packsOn().then(setPacks), [ids]);
  return packs;
}

export function packNames(packs: readonly Pack[]): string {
  return say(t('扩展包：{names}', 'Packs: {names}'), {
    names: packs.map(({ name }) => say(name)).join(' · '),
  });
}

export function openLabWith(packs: readonly Pack[]): void {
  sessionStorage.setItem(LAB_KEY, JSON.stringify(checkPacks(packs)));
  location.hash = '#/lab?packs=on';
}

export function labPacks(): { packs?: Pack[]; problem?: Text } {
  try {
    return { packs: checkPacks(JSON.parse(sessionStorage.getItem(LAB_KEY) ?? '')) };
  } catch (error) {
    return { problem: (error as { text?: Text }).text ?? NONE_IN_TAB };
  }
}
