import { UserError } from '../../core/errors.ts';
import type { ModelFolder } from '../../core/model/folder.ts';
import type { Language } from '../../core/rows/row.ts';
import type { TeachSummary } from '../../core/terms/contract.ts';

/** What a teaching method hands back. */
export interface Trained {
  /** Those that differ from the model's. */
  readonly files: ModelFolder;
  readonly settings: Record<string, unknown>;
  readonly summary: Omit<TeachSummary, 'seconds'>;
}

export function nothingToLearn(
  skipped: TeachSummary['skipped'],
  sources: readonly Language[],
  target: Language,
): UserError {
  const causes = [
    [skipped.missingLanguage, `without both ${target} and ${sources.join(' or ')}`],
    [skipped.unmarked, `without a mark in ${target}`],
    [skipped.tooLong, 'too long for the model'],
  ] as const;
  const listed = causes.filter(([count]) => count > 0).map(([count, cause]) => ` Rows ${cause}: ${count}.`);
  return new UserError(`There is nothing to learn from.${listed.join('')}`);
}
