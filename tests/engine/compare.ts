import { expect } from 'vitest';

/** Fails on the element furthest off, measured against 1 or the expected value, whichever is larger. NaN fails. */
export function expectClose(actual, expected, what, tolerance = 1e-4) {
  expect(actual.length, `length of ${what}`).toBe(expected.length);
  expect(expected.length, `length of ${what}`).toBeGreaterThan(0);
  let [worst, at] = [0, 0];
  for (let i = 0; i < expected.length; i++) {
    const error = Math.abs(actual[i] - expected[i]) / Math.max(1, Math.abs(expected[i]));
    if (!(error <= worst)) [worst, at] = [Number.isNaN(error) ? Infinity : error, i];
  }
  expect(worst, `${what}[${at}] is ${actual[at]}, not ${expected[at]}`).toBeLessThan(tolerance);
}
