import type { Game } from '../../../src/game';
import type { LabHandle } from '../../../src/lab/profiler';
import type { SceneStats } from '../../../src/render/contract';

declare global {
  interface Window {
    underworld: {
      game: Game | null;
      importSave(text: string): Promise<{ ok: boolean; error?: string }>;
      sceneStats(): SceneStats | undefined;
      lab?: LabHandle;
    };
  }
}
