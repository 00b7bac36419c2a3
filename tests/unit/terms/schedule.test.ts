import { expect, test } from 'vitest';
import { Schedule } from '../../../src/jobs/teach/schedule.ts';

function run(heldOutLosses) {
  const schedule = new Schedule(1);
  const rates = [];
  for (let step = 0; step < schedule.last; step++) {
    rates.push(schedule.rate(step));
    if (schedule.wantsCheck(step + 1)) schedule.record(step + 1, heldOutLosses.shift());
  }
  return rates;
}

test('training winds down for one round once the held-out loss has stalled for two', () => {
  const rates = run([1, 1, 0.99]);
  expect(rates).toHaveLength(40);
  expect(rates.slice(0, 30)).toEqual(Array.from({ length: 30 }, () => 1));
  expect(rates.at(-1)).toBeCloseTo(1 / 11);
});

test('a loss that keeps falling, even unevenly, gets all seven rounds', () => {
  expect(run([1, 1.1, 0.8, 0.9, 0.6])).toHaveLength(70);
});
