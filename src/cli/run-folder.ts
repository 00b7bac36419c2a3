// A run's checkpoints on disk, and stopping a run so that it can be resumed.
import { mkdir, open, readdir, readFile, rename, rm, rmdir } from 'node:fs/promises';
import { join } from 'node:path';
import { UserError } from '../core/errors.ts';
import type { RunStore } from '../core/training/contract.ts';
import { readStored, writeStored } from '../core/training/stored.ts';
import { CHECKPOINT_FILE } from '../jobs/train/checkpoint.ts';
import { explainDiskError, isZipName, namesIn, unlessMissing } from './model-folders.ts';

export const CHECKPOINT_FOLDER = 'yakugo-checkpoint';
const COMMAND_FILE = 'command.json';
const SIGNALS = { SIGINT: 130, SIGTERM: 143, SIGHUP: 129 } as const;

export function checkpointPath(out: string): string {
  return isZipName(out) ? `${out}.${CHECKPOINT_FOLDER}` : join(out, CHECKPOINT_FOLDER);
}

export function diskStore(path: string): RunStore {
  async function write(name: string, bytes: Uint8Array): Promise<void> {
    const draft = join(path, `${name}.${process.pid}.draft`);
    await mkdir(path, { recursive: true });
    const file = await open(draft, 'w');
    try {
      await file.writeFile(bytes);
      // Or a power cut could leave the new name on bytes that never reached the disk.
      await file.sync();
    } finally {
      await file.close();
    }
    await rename(draft, join(path, name));
  }
  return {
    read: (name) => unlessMissing(readFile(join(path, name))),
    write: (name, bytes) => write(name, bytes).catch(explainDiskError(path)),
    async remove(prefix) {
      const names = (await unlessMissing(readdir(path))) ?? [];
      for (const name of names) if (name.startsWith(prefix)) await rm(join(path, name));
    },
  };
}

export interface OpenedRun<Options> {
  readonly options: Options;
  readonly resumed: boolean;
  /** Undefined if a signal stopped the job. */
  run<Result>(job: (store: RunStore, signal?: AbortSignal) => Promise<Result>): Promise<Result | undefined>;
}

/**
 * The options of a run: those given, over those that it began with if it is resumed. They are stored with the run's
 * first file, so a command that is refused leaves nothing behind.
 */
export async function openRun<Options extends { epochs?: number; minutes?: number }>(
  out: string,
  given: Options,
  resume: boolean,
): Promise<OpenedRun<Options>> {
  if (!isZipName(out)) await namesIn(out);
  const path = checkpointPath(out);
  const disk = diskStore(path);
  const earlier = await readStored<Options>(disk, COMMAND_FILE);
  if (earlier && !resume) {
    throw new UserError(
      `${out} holds a run's checkpoint. Add --resume to go on with it, or delete ${path} to start afresh.`,
    );
  }
  const length = (given.epochs ?? given.minutes) ? { epochs: given.epochs, minutes: given.minutes } : {};
  const options = { ...earlier, ...given, ...length };
  let noting: Promise<void> | undefined;
  let worthKeeping = earlier !== undefined;
  async function write(name: string, bytes: Uint8Array): Promise<void> {
    await (noting ??= writeStored(disk, COMMAND_FILE, options));
    await disk.write(name, bytes);
    worthKeeping ||= name.endsWith(CHECKPOINT_FILE);
  }
  /** A run that fails before its first checkpoint must not stand in the way of the corrected command. */
  async function tidyUp(error: unknown): Promise<never> {
    if (noting && !worthKeeping) {
      await rm(path, { recursive: true, force: true });
      if ((await unlessMissing(readdir(out)))?.length === 0) await rmdir(out);
    }
    throw error;
  }
  return {
    options,
    resumed: earlier !== undefined,
    run: (job) => untilInterrupted((signal) => job({ ...disk, write }, signal)).catch(tidyUp),
  };
}

/** npm passes Ctrl-C on a second time, so a repeat does not end it sooner. */
async function untilInterrupted<Result>(job: (signal: AbortSignal) => Promise<Result>): Promise<Result | undefined> {
  const controller = new AbortController();
  function stop(name: keyof typeof SIGNALS): void {
    if (!controller.signal.aborted) console.error('\nStopping: storing a checkpoint.');
    controller.abort(name);
  }
  for (const name of Object.keys(SIGNALS)) process.on(name, stop);
  try {
    return await job(controller.signal);
  } catch (error) {
    if (!controller.signal.aborted || error !== controller.signal.reason) throw error;
    console.error('Stopped. Run the same command with --resume to go on.');
    process.exitCode = SIGNALS[error as keyof typeof SIGNALS];
    return undefined;
  } finally {
    for (const name of Object.keys(SIGNALS)) process.off(name, stop);
  }
}
