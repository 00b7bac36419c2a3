// The interface's text. The other catalogues are typed against it, so a new key needs all three languages.
import { attention } from './en-attention.ts';
import { benchmark } from './en-benchmark.ts';
import { corpus } from './en-corpus.ts';
import { guide } from './en-guide.ts';
import { models } from './en-models.ts';
import { discovery } from './en-discovery.ts';
import { storage } from './en-storage.ts';
import { teach } from './en-teach.ts';
import { train } from './en-train.ts';
import { translate } from './en-translate.ts';
import { count, duration, languageName, languageNames, number } from './en-format.ts';

export const en = {
  language: languageName,
  languages: languageNames,
  number,
  /** For what a job has written in English, such as an error. */
  phrase: (english: string): string => english,
  common: {
    cancel: 'Cancel',
    dismiss: 'Dismiss',
    retry: 'Try again',
    reload: 'Reload',
    loading: 'Loading…',
    openingModel: 'Opening the model…',
    unexpected: (message: string): string => `Something went wrong: ${message}`,
    typeIn: (language: string): string => `Type or paste ${languageName(language)}`,
    examples: 'Or start from an example',
    context: 'Following tokens (n)',
    timeLeft: (seconds: number): string => `${duration(seconds)} left`,
  },
  shell: {
    product: 'Yakugo',
    title: (screen: string): string => `${screen} · Yakugo`,
    navigation: 'Screens',
    screens: {
      translate: 'Translate',
      corpus: 'Corpus',
      teach: 'Teach',
      train: 'Train',
      attention: 'Attention',
      models: 'Models',
      benchmark: 'Benchmark',
    },
    teaching: 'Teaching',
    taught: 'Teaching finished',
    teachingFailed: 'Teaching failed',
    builtIn: 'The built-in model is small and knows everyday sentences only.',
    credit: 'Trained on Tatoeba and JEC; CC BY-SA 4.0.',
    card: 'Model card',
    save: { saved: 'Saved in this browser', saving: 'Saving…', failed: 'Not saved' },
    saveFailed: 'Your latest changes are not saved. Export the project to keep them.',
    jobs: {
      file: 'Translating',
      import: 'Adding a model',
      articles: 'Aligning',
      suggestions: 'Finding terms',
      benchmark: 'Measuring',
    },
    skip: 'Skip to the screen',
    offline: {
      ready: 'Works offline',
      updateReady: 'A new version is ready.',
      update: 'Update now',
      heldBy: { job: 'The update waits until the running job ends.', tabs: 'Close Yakugo’s other tabs first.' },
    },
    settings: {
      label: 'Settings',
      language: 'Language',
      browserLanguage: 'As the browser',
      theme: 'Theme',
      themes: { system: 'System', light: 'Light', dark: 'Dark' },
    },
    cannotStart: 'Yakugo cannot open your work',
  },
  device: {
    label: 'Device',
    legend: 'Where the model runs',
    names: { auto: 'Automatic', webgpu: 'WebGPU', cpu: 'CPU' },
    measuring: 'Measuring…',
    failed: (device: string): string => `${device} unavailable`,
    autoHint: 'Measures both and takes the faster',
    notMeasured: 'Not measured',
    speed: (gflops: number): string => `${number(gflops, 2)} GFLOP/s`,
    threads: (threads: number): string => count(threads, 'thread'),
    locked: 'The device cannot change while a job is running.',
    notIsolated:
      'This host sends no isolation headers, so the CPU runs on one thread. Once the workbench works offline, a reload gives it every core.',
  },
  translate,
  corpus,
  discovery,
  teach,
  train,
  attention,
  models,
  storage,
  guide,
  benchmark,
};

export type Messages = typeof en;
