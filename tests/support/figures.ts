/** The least value that `percent` of the values do not exceed. */
export const percentile = (values: number[], percent: number): number =>
  values.toSorted((one, other) => one - other)[Math.ceil((values.length * percent) / 100) - 1];

/** Prints a benchmark's times, and whether their percentile `at` is within `ms`. */
export function printTimes(name: string, times: number[], target: { at: number; ms: number }) {
  const shown = (percent: number) => `${percentile(times, percent).toFixed(1)} ms`;
  const verdict = percentile(times, target.at) <= target.ms ? 'met' : 'MISSED';
  console.log(
    `${name}: median ${shown(50)}, 95th percentile ${shown(95)}, worst ${shown(100)}, ` +
      `of ${times.length}. Target: ${target.ms} ms at the ${target.at}th percentile, ${verdict}.`,
  );
}
