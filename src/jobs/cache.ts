/** Keeps what can be made again. It may forget anything, but gives back only whole entries. */
export interface Cache {
  read(key: string): Promise<Uint8Array | undefined>;
  write(key: string, bytes: Uint8Array): Promise<void>;
}
