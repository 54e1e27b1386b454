import { entityCount } from '../../game';
import type { Gauges } from '../../lab/profiler';
import { scene, session } from '../kit';

/** What is on the stage now, and how it is being drawn. */
export function stageGauges(): Gauges {
  const game = session.peek();
  const { renderer = 'none', drawn = 0, drawCalls, gpuMs, detail } = scene.peek()?.stats() ?? {};
  return {
    simulated: game?.view().couriers ?? 0,
    entities: game?.look(entityCount),
    drawn,
    renderer,
    drawCalls,
    gpuMs,
    detail,
  };
}
