/** Each face's place on the cube, in degrees. */
export const CUBE_SIDES = [
  { x: 0, y: 0 },
  { x: 90, y: 0 },
  { x: 0, y: 90 },
  { x: 0, y: -90 },
  { x: -90, y: 0 },
  { x: 0, y: 180 },
];
