// Records dispatches into compute passes, each submitted when it is full or a result is needed. A dispatch costs little
// on the host: its numbers go into one shared uniform buffer, and its bind group is kept from the step before.
import { type View, viewOf } from '../kernels.ts';
import { boundOperands, compile, type Launch, type Program, variantOf } from './program.ts';

/** The alignment of both uniform and storage bindings, in 32-bit words. */
const SLOT_WORDS = 64;
/** Dispatches in one submission. The GPU works on these while the host records the next. */
const SLOTS = 64;
const MAX_BIND_GROUPS = 8192;

export type Workgroups = readonly [x: number, y?: number, z?: number];

export class Commands {
  private readonly programs = new Map<string, Map<number, Program>>();
  private programCount = 0;
  private readonly bindGroups = new Map<string, GPUBindGroup>();
  private readonly bufferIds = new WeakMap<GPUBuffer, number>();
  private bufferCount = 0;
  private readonly uniforms: GPUBuffer;
  private readonly integers = new Uint32Array(SLOTS * SLOT_WORDS);
  private readonly floats = new Float32Array(this.integers.buffer);
  private open?: { encoder: GPUCommandEncoder; pass: GPUComputePassEncoder; buffers: Set<GPUBuffer>; slots: number };

  constructor(
    private readonly device: GPUDevice,
    private readonly bufferOf: (view: View) => GPUBuffer,
  ) {
    const usage = GPUBufferUsage.UNIFORM | GPUBufferUsage.COPY_DST;
    this.uniforms = device.createBuffer({ size: this.integers.byteLength, usage });
  }

  dispatch(shader: string, launch: Launch, [x, y, z]: Workgroups): void {
    const program = this.programFor(shader, launch);
    if (!this.open) {
      const encoder = this.device.createCommandEncoder();
      this.open = { encoder, pass: encoder.beginComputePass(), buffers: new Set(), slots: 0 };
    }
    const { pass, buffers } = this.open;
    const slot = this.open.slots++ * SLOT_WORDS;
    let word = slot;
    const bindings = boundOperands(launch).map((operand): GPUBufferBinding => {
      const view = viewOf(operand);
      const buffer = this.bufferOf(view);
      const past = view.offset % SLOT_WORDS;
      this.integers[word++] = past;
      buffers.add(buffer);
      // A whole tensor binds its whole buffer, so that the bind group also serves the next batch's shapes.
      const size = view.size === view.tensor.size ? buffer.size : 4 * (past + view.size);
      return { buffer, offset: 4 * (view.offset - past), size };
    });
    for (const value of Object.values(launch.integers)) this.integers[word++] = value;
    for (const value of Object.values(launch.floats ?? {})) this.floats[word++] = value;
    pass.setPipeline(program.pipeline);
    pass.setBindGroup(0, this.bindGroupFor(program, bindings), [4 * slot]);
    pass.dispatchWorkgroups(x, y, z);
    if (this.open.slots === SLOTS) this.submit();
  }

  submit(): void {
    if (!this.open) return;
    const { encoder, pass, slots } = this.open;
    this.open = undefined;
    pass.end();
    this.device.queue.writeBuffer(this.uniforms, 0, this.integers, 0, slots * SLOT_WORDS);
    this.device.queue.submit([encoder.finish()]);
  }

  /** A write through the queue overtakes what is only recorded, so that must go first if it uses the buffer. */
  submitUsesOf(buffer: GPUBuffer): void {
    if (this.open?.buffers.has(buffer)) this.submit();
  }

  private programFor(shader: string, launch: Launch): Program {
    if (!this.programs.has(shader)) this.programs.set(shader, new Map());
    const variants = this.programs.get(shader)!;
    const variant = variantOf(launch);
    if (!variants.has(variant)) variants.set(variant, compile(this.device, this.programCount++, shader, launch));
    return variants.get(variant)!;
  }

  private bindGroupFor({ id, layout }: Program, bindings: GPUBufferBinding[]): GPUBindGroup {
    let key = String(id);
    for (const { buffer, offset, size } of bindings) {
      if (!this.bufferIds.has(buffer)) this.bufferIds.set(buffer, this.bufferCount++);
      key += ` ${this.bufferIds.get(buffer)},${offset},${size}`;
    }
    let group = this.bindGroups.get(key);
    if (!group) {
      const resources = [{ buffer: this.uniforms, size: 4 * SLOT_WORDS }, ...bindings];
      group = this.device.createBindGroup({
        layout,
        entries: resources.map((resource, binding) => ({ binding, resource })),
      });
      if (this.bindGroups.size === MAX_BIND_GROUPS) this.bindGroups.clear();
      this.bindGroups.set(key, group);
    }
    return group;
  }
}
