import { version } from '../../../package.json';
import { entityCount } from '../../game';
import type { Gauges } from '../../lab/profiler';
import { scene, session } from '../kit';

/** The system, the browser and its major version, and the cores: as much as a page is told. */
function machine(): string {
  const { userAgent, hardwareConcurrency } = navigator;
  const system = /\(([^)]*)\)/.exec(userAgent)?.[1].replace(/; rv:.*/, '');
  const browser = /(Firefox|Edg|\w*Chrome|Version)\/\d+/.exec(userAgent)?.[0].replace('Version', 'Safari');
  return `${system} × ${hardwareConcurrency} · ${browser}`;
}

/** What is on the stage now, and how and where it is being drawn. */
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
    draw: 'auto',
    version,
    machine: machine(),
    window: `${innerWidth}×${innerHeight}@${Number(devicePixelRatio.toFixed(2))}`,
  };
}
