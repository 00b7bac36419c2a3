// The project file, the browser's storage, and what is offered after a fault.
import type { ImportSummary } from '../../core/project/merge.ts';
import type { Question } from '../confirm-button.tsx';
import { count, number } from './en-format.ts';

function listed(parts: readonly (string | 0)[]): string {
  return new Intl.ListFormat('en-GB').format(parts.filter((part) => part !== 0));
}

export const storage = {
  open: 'Project and storage',
  close: 'Close',
  mayBeCleared: 'The browser may clear it',
  project: {
    title: 'Project file',
    lead: 'One file holds your corpora and marks, taught terms, reports, test files and settings. Importing one adds to what is here and replaces nothing.',
    export: 'Export project',
    import: 'Import a project',
    exporting: 'Writing the project file…',
    importing: 'Reading the project file…',
    exported: (name: string, size: string): string => `Exported ${name} (${size}).`,
    imported: ({ corpora, rows, versions, records, settings }: ImportSummary): string =>
      corpora + versions + records + settings === 0
        ? 'Nothing in this file is new here.'
        : `Added ${listed([
            corpora && `${number(corpora)} ${corpora === 1 ? 'corpus' : 'corpora'} (${count(rows, 'row')})`,
            versions && count(versions, 'model version'),
            records && (records === 1 ? '1 report or test file' : `${number(records)} reports and test files`),
            settings && count(settings, 'setting'),
          ])}.`,
    keptOwn: (items: number): string =>
      `In ${count(items, 'place')} you already had another test file, result or setting, and yours stays.`,
    termsCorpus: 'Taught terms',
    termsAdded: (terms: number): string =>
      `${count(terms, 'taught term')} came without a model. Teach again from the corpus “Taught terms”.`,
  },
  versions: {
    title: 'Model versions to include',
    hint: 'The terms of a version that is left out are still exported, ready to be taught again.',
  },
  disk: {
    title: 'Storage in this browser',
    used: (usage: string, quota: string): string => `${usage} used of ${quota}`,
    persistent: 'The browser has agreed to keep your work until you clear this site’s data.',
    refused:
      'The browser has not agreed to keep your work, and may clear it when the disk runs low. Export the project to have a copy.',
    askAgain: 'Ask again',
    temporary: (size: string): string => `Temporary files: ${size}`,
    temporaryHint: 'Unfinished downloads and what was prepared for teaching. Both can be made again.',
    clear: 'Clear',
    clearQuestion: {
      title: 'Clear the temporary files?',
      body: 'Unfinished downloads will start from the beginning, and the next teaching run will take longer.',
      confirm: 'Clear',
    },
    elsewhere: 'To free more, delete model versions, corpora or a paused training run.',
  },
  remedies: { cpu: 'Use the CPU', room: 'Export or free space' },
  cutOff: (name: string): string => `Teaching “${name}” stopped when its tab closed. No model was changed.`,
  teachAgain: 'Teach again',
  undoClear: 'Undo clear',
  slower: {
    noRelaxedSimd: 'This browser has no relaxed SIMD, so the CPU runs more slowly.',
    noSharedMemory: 'This browser gives no shared memory, so the CPU runs on one thread.',
  },
  questions: {
    discardVersion: {
      title: 'Discard the new version?',
      body: 'The version and its report are deleted. Your corpus and marks stay.',
      confirm: 'Discard version',
    },
    clearText: {
      title: 'Clear both articles?',
      body: 'Pairs that you have added to the corpus stay.',
      confirm: 'Clear',
    },
    discardDownload: (name: string): Question => ({
      title: `Discard the download of ${name}?`,
      body: 'What has been downloaded so far is deleted.',
      confirm: 'Discard download',
    }),
    removeFile: (name: string): Question => ({
      title: `Remove ${name}?`,
      body: 'The browser’s copy is deleted. The file on your computer stays.',
      confirm: 'Remove file',
    }),
  },
};
