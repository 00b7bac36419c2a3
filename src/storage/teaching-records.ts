// What the Teach screen keeps: reports, test files and results. They can be large, so each is read when it is wanted.
import { explainWriteError, openDatabase } from './database.ts';
import { tellOtherTabs } from './other-tabs.ts';

export interface Records<Value> {
  read(name: string): Promise<Value | undefined>;
  readAll(): Promise<Record<string, Value>>;
  /** `undefined` deletes the record. */
  write(name: string, value: Value | undefined): Promise<void>;
}

export function teachingRecords<Value>(kind: string): Records<Value> {
  const prefix = `${kind}/`;
  return {
    read: async (name) => (await (await openDatabase()).get('teaching', prefix + name)) as Value | undefined,
    async readAll() {
      const { store } = (await openDatabase()).transaction('teaching');
      const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
      const [keys, values] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
      return Object.fromEntries(keys.map((key, index) => [key.slice(prefix.length), values[index] as Value]));
    },
    async write(name, value) {
      const database = await openDatabase();
      try {
        await (value === undefined
          ? database.delete('teaching', prefix + name)
          : database.put('teaching', value, prefix + name));
      } catch (error) {
        throw explainWriteError(error);
      }
      tellOtherTabs('records');
    },
  };
}
