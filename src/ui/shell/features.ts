import type { Feature } from '../kit';

export const FEATURES: readonly Feature[] = Object.values(
  import.meta.glob<Feature>('../*/feature.{ts,tsx}', { eager: true, import: 'feature' }),
);

export const PANELS = FEATURES.flatMap((feature) => feature.panels ?? []).sort((a, b) => a.order - b.order);
