// Compiles a shader for the operands and switches that it is given. Its declarations are generated from them, so a
// shader's file holds only its arithmetic.
import { type Operand, viewOf } from '../kernels.ts';
import common from './shaders/common.wgsl?raw';
import reduceBySubgroups from './shaders/reduce-subgroups.wgsl?raw';
import reduceByTree from './shaders/reduce.wgsl?raw';

/** A given shader must always be launched with the same keys in the same order. */
export interface Launch {
  readonly read?: Readonly<Record<string, Operand | undefined>>;
  readonly write: Readonly<Record<string, Operand | undefined>>;
  readonly integers: Readonly<Record<string, number>>;
  readonly floats?: Readonly<Record<string, number>>;
  /** Compile-time constants. */
  readonly switches?: Readonly<Record<string, boolean | undefined>>;
}

export interface Program {
  readonly id: number;
  readonly pipeline: GPUComputePipeline;
  readonly layout: GPUBindGroupLayout;
}

/** Tells apart the programs of one shader. */
export function variantOf({ read = {}, write, switches = {} }: Launch): number {
  let bits = 0;
  for (const record of [read, write, switches])
    for (const value of Object.values(record)) bits = 2 * bits + (value ? 1 : 0);
  return bits;
}

/** The operands that were given, in the order of their bindings and of their offsets in the uniforms. */
export function boundOperands({ read = {}, write }: Launch): Operand[] {
  return [...Object.values(read), ...Object.values(write)].filter((operand) => operand !== undefined);
}

function accessors(name: string, type: string, given: boolean, writable: boolean): string[] {
  const element = `${name}_data[p.${name}_offset + i]`;
  const [reads, writes] = [
    [0, 1, 2, 3].map((j) => `${name}(at[${j}])`),
    [0, 1, 2, 3].map((j) => `set_${name}(at[${j}], values[${j}]);`),
  ];
  const readers = [
    `fn ${name}(i: u32) -> ${type} { return ${given ? element : '0.0'}; }`,
    `fn four_${name}(at: vec4u) -> vec4<${type}> { return vec4(${reads.join(', ')}); }`,
  ];
  const writers = [
    `fn set_${name}(i: u32, value: f32) { ${given ? `${element} = value;` : ''} }`,
    `fn set_four_${name}(at: vec4u, values: vec4f) { ${writes.join(' ')} }`,
  ];
  return writable ? [...readers, ...writers] : readers;
}

export function compile(device: GPUDevice, id: number, shader: string, launch: Launch): Program {
  const { read = {}, write, integers, floats = {}, switches = {} } = launch;
  const visibility = GPUShaderStage.COMPUTE;
  const entries: GPUBindGroupLayoutEntry[] = [{ binding: 0, visibility, buffer: { hasDynamicOffset: true } }];
  const lines = Object.entries(switches).map(([name, value]) => `const ${name} = ${Boolean(value)};`);
  const offsets: string[] = [];
  for (const [name, operand] of Object.entries({ ...read, ...write })) {
    const writable = name in write;
    const type = operand && viewOf(operand).tensor.dtype === 'int32' ? 'i32' : 'f32';
    lines.push(`const has_${name} = ${Boolean(operand)};`, ...accessors(name, type, Boolean(operand), writable));
    if (!operand) continue;
    const binding = entries.length;
    lines.push(
      `@group(0) @binding(${binding}) var<storage, ${writable ? 'read_write' : 'read'}> ${name}_data: array<${type}>;`,
    );
    entries.push({ binding, visibility, buffer: { type: writable ? 'storage' : 'read-only-storage' } });
    offsets.push(`${name}_offset`);
  }
  const fields = [
    ...[...offsets, ...Object.keys(integers)].map((name) => `${name}: u32`),
    ...Object.keys(floats).map((name) => `${name}: f32`),
  ];
  lines.push(`struct Numbers { ${fields.join(', ')} }`, '@group(0) @binding(0) var<uniform> p: Numbers;');
  const subgroups = device.features.has('subgroups');
  const code = [
    switches.half ? 'enable f16;' : '',
    subgroups ? 'enable subgroups;' : '',
    shader,
    common,
    subgroups ? reduceBySubgroups : reduceByTree,
    `alias Narrow = ${switches.half ? 'f16' : 'f32'};`,
    ...lines,
  ].join('\n');
  const layout = device.createBindGroupLayout({ entries });
  const pipeline = device.createComputePipeline({
    layout: device.createPipelineLayout({ bindGroupLayouts: [layout] }),
    compute: { module: device.createShaderModule({ code }) },
  });
  return { id, pipeline, layout };
}
