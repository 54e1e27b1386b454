import type { BuildingId } from '../../data/ids';

export interface RealmComponents {
  Building: { kind: BuildingId[]; level: number[] };
  Cooldown: { endsAt: number[] };
}

export function createRealmComponents(): RealmComponents {
  return { Building: { kind: [], level: [] }, Cooldown: { endsAt: [] } };
}
