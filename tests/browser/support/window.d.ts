import type { Game } from '../../../src/game';
import type { LabHandle } from '../../../src/lab/profiler';

declare global {
  interface Window {
    underworld: {
      game: Game | null;
      importSave(text: string): Promise<{ ok: boolean; error?: string }>;
      lab?: LabHandle;
    };
  }
}
