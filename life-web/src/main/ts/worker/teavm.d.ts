/** TeaVM's loader for the modules that it compiles. bundle.js says where the file is. */
declare module "teavm-runtime" {
  export function load<Exports>(wasm: ArrayBuffer): Promise<{ exports: Exports }>;
}
