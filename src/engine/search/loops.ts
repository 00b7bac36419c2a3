import type { Ids } from '../model/transformer.ts';

const LONGEST_TURN = 40;
/** A loop has at least this many turns, and this many tokens: `ha ha ha` is not one. */
const FEWEST_TURNS = 3;
const FEWEST_TOKENS = 12;

/** How many tokens before `end` consist of turns of this length, the first included. */
function runLength(ids: Ids, end: number, turn: number): number {
  let at = end - 1;
  while (at >= turn && ids[at] === ids[at - turn]) at--;
  return end - 1 - at + turn;
}

function mostTurns(ids: Ids): number {
  let most = 1;
  for (let turn = 1; turn <= LONGEST_TURN; turn++) {
    for (let end = 2 * turn; end <= ids.length; end++)
      most = Math.max(most, Math.floor(runLength(ids, end, turn) / turn));
  }
  return most;
}

/**
 * Returns what says, of an output that ends in a loop, how many ids lead to the end of its first turn. An output may
 * repeat itself about as often as its source does, and as often as it is `forced` to.
 */
export function loopFinder(source: Ids, forced?: (ids: Ids) => unknown): (ids: Ids) => number | undefined {
  let sourceTurns: number | undefined;
  return (ids) => {
    for (let turn = 1; turn <= LONGEST_TURN && turn * FEWEST_TURNS <= ids.length; turn++) {
      const run = runLength(ids, ids.length, turn);
      if (run < Math.max(FEWEST_TOKENS, turn * FEWEST_TURNS)) continue;
      const kept = ids.length - run + turn;
      const excused = run / turn < (sourceTurns ??= mostTurns(source)) + 2 || forced?.(ids.slice(0, kept));
      if (!excused) return kept;
    }
    return undefined;
  };
}
