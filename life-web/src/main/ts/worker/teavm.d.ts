type AnyFunction = (...args: unknown[]) => unknown;

/** TeaVM's loader for the modules that it compiles. bundle.js says where the file is. */
declare module "teavm-runtime" {
  export interface Imports {
    lifekit?: object;
    teavmJso: { defineFunction(bare: AnyFunction, hasVarargs?: boolean): AnyFunction };
  }

  export function load<Exports>(
    wasm: ArrayBuffer,
    options: { installImports(imports: Imports): void },
  ): Promise<{ exports: Exports }>;
}

/** JavaScript Promise Integration, which not every browser has. */
declare namespace WebAssembly {
  const Suspending: (new (body: () => Promise<number>) => object) | undefined;
  const promising: ((bare: AnyFunction) => (...args: unknown[]) => Promise<unknown>) | undefined;
}
