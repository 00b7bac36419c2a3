// A note of each job while it runs. Its tab holds a lock until the note is gone, and the browser frees the locks of a
// tab that closes or dies, so a note that outlasts its lock is of a job that was cut off.
import { teachingRecords } from './teaching-records.ts';

export interface RunningJobs<Note> {
  /** A note that cannot be stored does not stop the job. */
  during<Result>(
    note: Note,
    work: (amend: (changes: Partial<Note>) => Promise<void>) => Promise<Result>,
  ): Promise<Result>;
  /** Calls `found` for each job that was cut off, and later for each that runs in another tab now if that tab closes. */
  watch(found: (id: string, note: Note) => void): Promise<void>;
  forget(id: string): Promise<void>;
}

export function runningJobs<Note>(kind: string): RunningJobs<Note> {
  const notes = teachingRecords<Note>(kind);
  const locked = <Result>(id: string, work: () => Promise<Result>): Promise<Result> =>
    navigator.locks.request(`yakugo/${kind}/${id}`, work);
  return {
    during(note, work) {
      const id = crypto.randomUUID();
      const store = (value: Note | undefined): Promise<void> => notes.write(id, value).catch(console.warn);
      return locked(id, async () => {
        await store(note);
        return work((changes) => store({ ...note, ...changes })).finally(() => store(undefined));
      });
    },
    async watch(found) {
      for (const id of Object.keys(await notes.readAll())) {
        locked(id, () => notes.read(id)).then((note) => note && found(id, note), console.warn);
      }
    },
    forget: (id) => notes.write(id, undefined),
  };
}
