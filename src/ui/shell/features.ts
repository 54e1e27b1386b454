import { feature as fleet } from '../fleet/feature';
import type { Feature } from '../kit';
import { feature as pieces } from '../pieces/feature';
import { feature as realm } from '../realm/feature';
import { feature as road } from '../road/feature';
import { feature as ruler } from '../ruler/feature';
import { feature as saves } from '../saves/feature';
import { feature as story } from '../story/feature';
import { feature as trade } from '../trade/feature';
import { feature as workbench } from '../workbench/feature';

/** Everything that adds a panel or a part of the HUD. */
export const FEATURES: readonly Feature[] = [
  road,
  ruler,
  realm,
  fleet,
  trade,
  story,
  pieces,
  saves,
  workbench,
];

export const PANELS = FEATURES.flatMap((feature) => feature.panels ?? []).sort((a, b) => a.order - b.order);
