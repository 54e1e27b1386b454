const TERRACES = [0, 1, 2, 3, 2, 1];

/** How high a tile stands over the water, from 0 to 3. */
export const terraceOf = (place: number): number => TERRACES[place % TERRACES.length];

/** The water covers one more terrace every `pace` turns, up to all but the highest. */
export const waterAfter = (turn: number, pace: number): number => Math.min(3, 1 + Math.floor(turn / pace));
