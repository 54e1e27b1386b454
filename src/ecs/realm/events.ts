import type { BuildingId } from '../../data/ids';

export type RealmEvent = { type: 'buildingRaised'; building: BuildingId; level: number };
