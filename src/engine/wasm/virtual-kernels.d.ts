declare module 'virtual:wasm-kernels' {
  /** The kernels of ./assembly in base64, with and without fused multiply-add. */
  export const relaxedSimd: string;
  export const plainSimd: string;
}
