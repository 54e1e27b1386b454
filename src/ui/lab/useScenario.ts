import { useMemo, useState } from 'preact/hooks';
import { t, type Text } from '../../data/text';
import { scenarioOf, type Scenario } from '../../game';
import type { LabSettings } from '../../lab/settings';
import { readSaveFile } from '../../storage/files';
import { SAVE_KEY } from '../../storage/vault';
import { played } from '../kit';

const PROBLEMS = {
  noGame: t(
    '这个浏览器里还没有你的游戏，先用实验室自己的地府。',
    'You have no game in this browser yet, so the Lab’s own realm is running.',
  ),
  noFile: t('存档文件不会留在地址里：请再选一次。', 'A file is not kept in the address: pick it again.'),
  unreadable: t('读不了这份存档。', 'That save cannot be read.'),
};

interface Found {
  scenario?: Scenario;
  problem?: Text;
}

/** A `SaveError` names its cause. */
const causeOf = (error: unknown): Text => (error as { text?: Text }).text ?? PROBLEMS.unreadable;

function ownGame(): Found {
  try {
    const save = played.peek()?.save() ?? localStorage.getItem(SAVE_KEY);
    return save === null ? { problem: PROBLEMS.noGame } : { scenario: scenarioOf(save) };
  } catch (error) {
    return { problem: causeOf(error) };
  }
}

/** The scenario that the address asks for. `pick` resolves to what is wrong with a file, if anything is. */
export function useScenario(
  from: LabSettings['from'],
): Found & { pick(file: File): Promise<Text | undefined> } {
  const [picked, setPicked] = useState<Found>({ problem: PROBLEMS.noFile });
  const own = useMemo(() => (from === 'game' ? ownGame() : {}), [from]);
  const pick = (file: File): Promise<Text | undefined> =>
    readSaveFile(file)
      .then((save) => void setPicked({ scenario: scenarioOf(save) }))
      .catch(causeOf);
  return { ...(from === 'file' ? picked : own), pick };
}
