import { UserError } from '../errors.ts';

export const LIMITS = {
  /** Of one file, and of all that one archive unpacks to. A JavaScript string holds little more. */
  bytes: 500_000_000,
  rows: 2_000_000,
  columns: 1000,
  archiveMembers: 1000,
  /** Archives inside archives. */
  archiveDepth: 3,
  /** XML elements and JSON values inside one another. */
  depth: 64,
  /** The rows that one entry gives through its synonyms. */
  combinations: 1000,
} as const;

export function checkSize(name: string, bytes: number, verb = 'is'): void {
  if (bytes > LIMITS.bytes) {
    throw new UserError(`${name} ${verb} more than ${LIMITS.bytes / 1e6} MB. Split it into smaller files.`);
  }
}

export function checkCount(name: string, count: number, what: 'rows' | 'columns'): void {
  if (count > LIMITS[what]) {
    throw new UserError(
      `${name} has more than ${LIMITS[what].toLocaleString('en')} ${what}. Split it into smaller files.`,
    );
  }
}
