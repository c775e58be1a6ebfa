/** Past this ratio of most visits to fewest, equal steps would paint nearly every square alike. */
const LINEAR_RATIO = 50;

/** Sorts positive numbers into shades. */
export interface HeatScale {
  readonly logarithmic: boolean;
  /** Ascending, and one more than there are shades. */
  readonly bounds: readonly number[];
  readonly shadeOf: (value: number) => number;
}

/** `values` are finite and above 0, and there is at least one. */
export function heatScale(values: readonly number[], shades: number): HeatScale {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const logarithmic = most > least * LINEAR_RATIO;
  // By logarithms, because the ratio itself can be past the largest number.
  const [low, high] = [Math.log(least), Math.log(most)];
  const bounds = Array.from({ length: shades }, (_, shade) =>
    logarithmic ? Math.exp(low + ((high - low) * shade) / shades) : (most / shades) * shade,
  );
  return {
    logarithmic,
    bounds: [...bounds, most],
    shadeOf: (value) =>
      Math.max(
        0,
        bounds.findLastIndex((bound) => bound <= value),
      ),
  };
}

/** Two significant digits, in few enough characters for a square: 0.25, 1300, 4.1e87. */
export function formatVisits(visits: number): string {
  if (visits === 0 || (visits >= 0.001 && visits < 100_000)) {
    return String(Number(visits.toPrecision(2)));
  }
  return visits.toExponential(1).replace('.0', '').replace('+', '');
}
