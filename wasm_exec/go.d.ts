/** The host of a Go program, from the toolchain's wasm_exec.js. */
declare class Go {
  importObject: WebAssembly.Imports;
  /** Resolves when the program has ended. */
  run(instance: WebAssembly.Instance): Promise<void>;
}

/** Where wasm_exec.js sends what a Go program prints. */
declare var fs: { writeSync(descriptor: number, bytes: Uint8Array): number };
