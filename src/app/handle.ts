import type { Game } from '../game';
import type { SceneStats } from '../render/contract';
import { played, scene } from '../ui/kit';
import { descending } from '../ui/kit/stage';
import { loadKeeper } from './ownGame';

/** `window.underworld`, for scripts outside the page. The Lab adds `lab` while it is open. */
export function exposeHandle(): void {
  const underworld = {
    get game(): Game | null {
      return descending.peek() ?? played.peek();
    },
    importSave: async (text: string): Promise<{ ok: boolean; error?: string }> =>
      (await loadKeeper()).importSave(text),
    sceneStats: (): SceneStats | undefined => scene.peek()?.stats(),
  };
  Object.assign(window, { underworld });
}
