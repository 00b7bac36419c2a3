import { expect, test } from 'vitest';
import { Random } from '../../../src/core/random.ts';

const draw = (count: number, next: () => number) => Array.from({ length: count }, next);
const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

test('a seed fixes the sequence', () => {
  const [first, again, other] = [7, 7, 8].map((seed) => new Random(seed)).map((random) => draw(5, () => random.next()));
  expect(again).toEqual(first);
  expect(other).not.toEqual(first);
});

test('the first numbers of neighbouring seeds are spread evenly', () => {
  const firsts = Array.from({ length: 4000 }, (_, seed) => new Random(seed).next());
  expect(mean(firsts)).toBeCloseTo(0.5, 1);
  expect(mean(firsts.slice(1).map((value, index) => Math.abs(value - firsts[index])))).toBeCloseTo(1 / 3, 1);
});

test('normal has mean 0 and variance 1', () => {
  const random = new Random(1);
  const values = draw(20_000, () => random.normal());
  expect(mean(values)).toBeCloseTo(0, 1);
  expect(mean(values.map((value) => value * value))).toBeCloseTo(1, 1);
});

test('shuffle gives every order equally often, and leaves its input alone', () => {
  const random = new Random(1);
  const items = ['a', 'b', 'c'];
  const orders = Array.from({ length: 6000 }, () => random.shuffle(items).join(''));
  expect(items).toEqual(['a', 'b', 'c']);
  for (const order of ['abc', 'acb', 'bac', 'bca', 'cab', 'cba']) {
    expect(Math.abs(orders.filter((other) => other === order).length - 1000)).toBeLessThan(100);
  }
});

test('pick reaches every item, and refuses an empty list', () => {
  const random = new Random(1);
  expect(new Set(draw(100, () => random.pick([1, 2, 3])))).toEqual(new Set([1, 2, 3]));
  expect(() => random.pick([])).toThrow(RangeError);
});
