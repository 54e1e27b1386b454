export interface FleetComponents {
  Transport: object;
}

export function createFleetComponents(): FleetComponents {
  return { Transport: {} };
}
