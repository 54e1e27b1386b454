import { seedStream, stepStream, unitOf, type Draw } from '../rules/random';

/** Each concern draws from its own stream, so that hiring a courier never changes the player's next roll. */
export const STREAM_IDS = ['dice', 'road', 'contracts', 'market', 'story', 'fleet'] as const;
export type StreamId = (typeof STREAM_IDS)[number];
export type Streams = Record<StreamId, number>;

export function seedStreams(seed: number): Streams {
  return Object.fromEntries(STREAM_IDS.map((id, index) => [id, seedStream(seed, index)])) as Streams;
}

/** The stream's next number in [0, 1). */
export function draw(world: { streams: Streams }, stream: StreamId): number {
  return unitOf((world.streams[stream] = stepStream(world.streams[stream])));
}

export function drawsOf(world: { streams: Streams }, stream: StreamId): Draw {
  return () => draw(world, stream);
}
