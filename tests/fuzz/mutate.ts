import type { Random } from '../../src/core/random.ts';

/** Lengths, counts and varints at their limits, and the syntax of JSON and XML. As Latin-1, so each character is a byte. */
const PIECES = [
  ['\0', '\x7f', '\x80', '\xff', '\0\0\0\0', '\xff\xff\xff\x7f', '\xff\xff\xff\xff', '\xff'.repeat(9) + '\x01'],
  ['-1', '0', '1e308', '99999999999', '0.5', 'null', '[]', '{}', '"', '"__proto__"'],
  ['<', '>', '</', '&', '&#0;', '&#xD800;', '<![CDATA[', '<!--', ' xml:lang=""', '<!DOCTYPE a [<!ENTITY b "&b;">]>'],
  // A pickle's string of bytes whose negative length leads back to its own start
  ['B\xfb\xff\xff\xff'],
]
  .flat()
  .map((text) => Buffer.from(text, 'latin1'));

/** Whole values and elements, whose replacement leaves a file well-formed and so reaches the code behind the parser. */
const UNITS = /(?<=[:[,])\d+|(?<==")[^"]*|(?<=>)[^<]+|<(\w+)[^<>]*>[^<]*<\/\1>|(?<=:)"[^"]*"/g;

function mutateOnce(bytes: Buffer, random: Random): Buffer {
  // Headers and directories lie at the ends, and hold most of the structure.
  const depth = Math.floor(bytes.length ** random.next());
  const at = random.pick([random.integer(bytes.length + 1), depth - 1, bytes.length - depth]);
  const length = 1 + random.integer(random.pick([4, 200]));
  const piece = random.pick(PIECES);
  const splice = (start: number, removed: number, ...added: Buffer[]): Buffer =>
    Buffer.concat([bytes.subarray(0, start), ...added, bytes.subarray(start + removed)]);
  function replaceUnit(): Buffer {
    const units = [...bytes.toString('latin1', 0, 20_000).matchAll(UNITS)];
    if (units.length === 0) return bytes;
    const unit = random.pick(units);
    return splice(unit.index, unit[0].length, random.pick([piece, Buffer.from(random.pick(units)[0], 'latin1')]));
  }
  return random.pick([
    () => splice(at, 1, Buffer.of(bytes[at] ^ (1 << random.integer(8)))),
    () => splice(at, 1, Buffer.of(random.integer(256))),
    () => splice(at, piece.length, piece),
    () => splice(at, 0, piece),
    () => splice(at, length),
    () => splice(at, 0, ...Array(random.pick([1, 1, 300])).fill(bytes.subarray(at, at + length))),
    () => bytes.subarray(0, at),
    replaceUnit,
    replaceUnit,
  ])();
}

export function mutate(original: Uint8Array, random: Random): Uint8Array {
  let bytes: Buffer = Buffer.from(original);
  for (let left = random.pick([1, 1, 2, 5]); left > 0 && bytes.length > 0; left--) bytes = mutateOnce(bytes, random);
  return new Uint8Array(bytes);
}
