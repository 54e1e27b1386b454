export type FleetEvent = never;
