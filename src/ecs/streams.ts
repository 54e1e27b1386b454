import { drawAt, seedStream, stepStream, unitOf, type Draw } from '../rules/random';
import { rulerOf } from './travel/party';
import type { World } from './world';

/**
 * Each concern draws from its own stream, so that hiring a courier never changes the player's next roll. The
 * first two are the ruler's `Dice`, as every traveller has them; the rest belong to the world.
 */
export const STREAM_IDS = ['dice', 'road', 'contracts', 'market', 'story', 'fleet'] as const;
type StreamId = (typeof STREAM_IDS)[number];
export type AllStreams = Record<StreamId, number>;
export type Streams = Omit<AllStreams, 'dice' | 'road'>;

export function seedStreams(seed: number): AllStreams {
  return Object.fromEntries(STREAM_IDS.map((id, index) => [id, seedStream(seed, index)])) as AllStreams;
}

export function allStreams(world: World): AllStreams {
  const { faces, chances } = world.components.Dice;
  return { dice: faces[rulerOf(world)], road: chances[rulerOf(world)], ...world.streams };
}

export function setStreams(world: World, { dice, road, ...streams }: AllStreams): void {
  world.components.Dice.faces[rulerOf(world)] = dice;
  world.components.Dice.chances[rulerOf(world)] = road;
  world.streams = streams;
}

/** The stream's next number in [0, 1). */
export function draw(world: World, stream: Exclude<StreamId, 'dice'>): number {
  if (stream === 'road') return drawAt(world.components.Dice.chances, rulerOf(world));
  return unitOf((world.streams[stream] = stepStream(world.streams[stream])));
}

export function drawsOf(world: World, stream: Exclude<StreamId, 'dice'>): Draw {
  return () => draw(world, stream);
}
