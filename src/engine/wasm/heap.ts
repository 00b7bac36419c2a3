import { UserError } from '../../core/errors.ts';

const PAGE = 65_536;
const MAX_PAGES = 65_536;
const ALIGNMENT = 64;
/** Kernels read up to one cache line past the end of a row. */
const OVERREAD = 64;

interface Gap {
  address: number;
  bytes: number;
}

/** A browser may have shared memory turned off, or refuse the address space that one reserves in advance. */
function openMemory(): WebAssembly.Memory {
  const limits = { initial: 1, maximum: MAX_PAGES };
  try {
    return new WebAssembly.Memory({ ...limits, shared: true });
  } catch {
    return new WebAssembly.Memory(limits);
  }
}

/** Best-fit allocation in a growing memory. Freed neighbours merge, so varying shapes reuse the same space. */
export class Heap {
  readonly memory = openMemory();
  /** If not, only one thread can compute, and growing ends every view of the memory. */
  readonly shared = !(this.memory.buffer instanceof ArrayBuffer);
  /** In order of address. */
  private readonly gaps: Gap[] = [];
  private readonly sizes = new Map<number, number>();
  /** The first page holds the module's constants. */
  private top = PAGE;

  allocate(wanted: number): number {
    const bytes = Math.ceil(Math.max(1, wanted) / ALIGNMENT) * ALIGNMENT;
    const address = this.takeFromGap(bytes) ?? this.takeFromTop(bytes);
    this.sizes.set(address, bytes);
    return address;
  }

  free(address: number): void {
    const freed = { address, bytes: this.sizes.get(address)! };
    this.sizes.delete(address);
    const place = this.gaps.findLastIndex((gap) => gap.address < address) + 1;
    if (this.gaps[place]?.address === address + freed.bytes) freed.bytes += this.gaps.splice(place, 1)[0].bytes;
    const before = this.gaps[place - 1];
    if (before && before.address + before.bytes === address) before.bytes += freed.bytes;
    else this.gaps.splice(place, 0, freed);
    const last = this.gaps.at(-1)!;
    if (last.address + last.bytes === this.top) this.top = this.gaps.pop()!.address;
  }

  usage(): { buffers: number; bytes: number } {
    return { buffers: this.sizes.size, bytes: this.memory.buffer.byteLength };
  }

  private takeFromGap(bytes: number): number | undefined {
    let best: Gap | undefined;
    for (const gap of this.gaps) if (gap.bytes >= bytes && (!best || gap.bytes < best.bytes)) best = gap;
    if (!best) return undefined;
    best.address += bytes;
    best.bytes -= bytes;
    if (best.bytes === 0) this.gaps.splice(this.gaps.indexOf(best), 1);
    return best.address - bytes;
  }

  private takeFromTop(bytes: number): number {
    const missing = this.top + bytes + OVERREAD - this.memory.buffer.byteLength;
    try {
      if (missing > 0) this.memory.grow(Math.ceil(missing / PAGE));
    } catch (cause) {
      throw new UserError('This job needs more memory than WebAssembly can give (4 GiB at most).', { cause });
    }
    this.top += bytes;
    return this.top - bytes;
  }
}
