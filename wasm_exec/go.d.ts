/** The host of a Go program, from the toolchain's wasm_exec.js. */
declare class Go {
  importObject: WebAssembly.Imports;
  /** Resolves when the program has ended. */
  run(instance: WebAssembly.Instance): Promise<void>;
}
