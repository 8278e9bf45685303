// Packs the WebAssembly module that Maven has compiled, and the scripts, into the two files in target/site.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

const SOURCES = "src/main/ts";

/**
 * Returns a source file and all that it imports, as one short text.
 *
 * @param {string} file
 * @param {Record<string, string>} constants values for the constants that the source only declares
 */
function bundle(file, constants = {}) {
  const { outputFiles } = buildSync({
    entryPoints: [`${SOURCES}/${file}`],
    define: Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)])),
    alias: { "teavm-runtime": "./target/wasm/classes.wasm-runtime.js" },
    external: ["node:*"], // TeaVM's loader imports these only when it runs in Node.js
    bundle: true,
    minify: true,
    target: "es2022",
    write: false,
  });
  return outputFiles.map((output) => output.text).join("");
}

const library = bundle("element.ts", {
  WASM: gzipSync(readFileSync("target/wasm/classes.wasm"), { level: 9 }).toString("base64"),
  WORKER_SCRIPT: bundle("worker/worker.ts"),
  ELEMENT_HTML: readFileSync(`${SOURCES}/element.html`, "utf8"),
});
const notices = [readFileSync("../LICENSE", "utf8"), readFileSync("NOTICE", "utf8")].join("\n");
const page = readFileSync(`${SOURCES}/playground/index.html`, "utf8")
  .replace('<link rel="stylesheet" href="style.css">', () => `<style>${bundle("playground/style.css")}</style>`)
  .replace('<script src="main.ts"></script>', () => `<script>${bundle("playground/main.ts")}</script>`);

mkdirSync("target/site", { recursive: true });
writeFileSync("target/site/lifekit.js", `/*! LifeKit\n\n${notices}*/\n${library}`);
writeFileSync("target/site/index.html", page);
