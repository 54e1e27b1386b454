/** The chance of the rare drop after `misses` draws without it: certain on the last that pity allows. */
export function rareChance(
  table: { rareChance: number; pity: number },
  misses: number,
  factor: number,
): number {
  return misses + 1 >= table.pity ? 1 : Math.min(1, table.rareChance * factor);
}
