import type { Text } from './text';

export interface StatDef {
  name: Text;
  base: number;
  /** `whole` stats are rounded; a `factor` reads ×1.2; a `share` reads 20%. */
  unit: 'whole' | 'factor' | 'share';
  /** Most stats stop at zero. */
  signed?: boolean;
}

export const whole = (name: Text, base: number): StatDef => ({ name, base, unit: 'whole' });
export const factor = (name: Text): StatDef => ({ name, base: 1, unit: 'factor' });
export const share = (name: Text, base: number): StatDef => ({ name, base, unit: 'share' });
