// Files that are only ever scored on. They are kept apart from the corpus, so that nothing is taught from them.
import { create } from 'zustand';
import { connectFiles } from '../bridge/workers.ts';
import { UserError } from '../core/errors.ts';
import type { Language, Row } from '../core/rows/row.ts';
import { teachingRecords } from '../storage/teaching-records.ts';

/** Her own test set, and the three of the experiment. */
const TEACHING_ROLES = ['own', 'test', 'nearMiss', 'general'] as const;
const TRAINING_ROLES = ['trainDev', 'trainGeneral', 'trainTest'] as const;
const ROLES = [...TEACHING_ROLES, ...TRAINING_ROLES];
export type TeachingRole = (typeof TEACHING_ROLES)[number];
export type TrainingRole = (typeof TRAINING_ROLES)[number];
export type TestRole = TeachingRole | TrainingRole;

export interface TestFile {
  readonly name: string;
  readonly rows: readonly Row[];
  /** How many of its lines could not be read. */
  readonly refused: number;
}

export const useTestFiles = create<Partial<Record<TestRole, TestFile>>>(() => ({}));

const records = teachingRecords<TestFile>('file');
const files = connectFiles();

export async function loadTestFiles(): Promise<void> {
  for (const role of ROLES) useTestFiles.setState({ [role]: await records.read(role) });
}

export async function setTestFile(role: TestRole, file: TestFile | undefined): Promise<void> {
  await records.write(role, file);
  useTestFiles.setState({ [role]: file });
}

/** The rows that a model can be tested on. Near misses need no reference. */
export function usableRows(
  role: TestRole,
  file: TestFile | undefined,
  { sources, target }: { readonly sources: readonly Language[]; readonly target: Language },
): Row[] | undefined {
  const rows = file?.rows.filter(
    ({ texts }) => sources.some((source) => texts[source]?.trim()) && (role === 'nearMiss' || texts[target]?.trim()),
  );
  return rows?.length ? rows : undefined;
}

/** A file that cannot be read leaves the earlier one in place. */
export async function readTestFile(role: TestRole, file: File): Promise<void> {
  const { rows, refused } = await files.call('read', file);
  if (rows.length === 0) throw new UserError(`${file.name} has no row that can be read. ${refused[0]?.reason ?? ''}`);
  await setTestFile(role, { name: file.name, rows, refused: refused.length });
}
