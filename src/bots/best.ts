/** The first of those with the highest score. */
export function best<Option>(options: readonly Option[], score: (option: Option) => number): Option {
  const scores = options.map(score);
  return options[scores.indexOf(Math.max(...scores))];
}
