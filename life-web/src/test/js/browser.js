// Starts headless Chromium, and serves the built page on loopback.

import { once } from "node:events";
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { basename, delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

/** Only a test that hangs reaches this limit. */
const PATIENCE_MILLIS = 300_000;

function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found = process.env.CHROMIUM ?? folders.map((folder) => join(folder, "chromium")).find(existsSync);
  if (!found) {
    throw new Error("There is no chromium on the PATH; install it, or give its path in CHROMIUM");
  }
  return found;
}

/** Starts a browser, and a server for a copy of target/site. The caller must close the result. */
export async function start() {
  const folder = mkdtempSync(join(tmpdir(), "lifekit-web-"));
  cpSync("target/site", folder, { recursive: true });
  const server = createServer((request, response) => {
    const file = join(folder, basename(request.url ?? ""));
    const exists = /\.(html|js)$/.test(file) && existsSync(file);
    response.writeHead(exists ? 200 : 404, { "content-type": file.endsWith(".js") ? "text/javascript" : "text/html" });
    response.end(exists ? readFileSync(file) : "");
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const origins = { file: pathToFileURL(folder).href, loopback: `http://127.0.0.1:${port}` };
  const browser = await chromium.launch({
    executablePath: findChromium(),
    timeout: PATIENCE_MILLIS,
    args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"],
  });

  /**
   * Opens an address in a new profile. Its `problems` are the page's uncaught errors, and its requests for anything
   * but itself and lifekit.js.
   *
   * @param {string} address
   * @param {import("playwright-core").BrowserContextOptions} options
   * @param {(() => void)} [prepare] runs in the page before its own scripts
   */
  async function open(address, options = {}, prepare = () => {}) {
    const page = await browser.newPage(options);
    const problems = /** @type {string[]} */ ([]);
    page.setDefaultTimeout(PATIENCE_MILLIS);
    page.on("pageerror", (error) => problems.push(error.message));
    page.on("request", (request) => {
      if (!/^(blob|data):/.test(request.url()) && !/\/(\w+\.html|lifekit\.js|favicon\.ico)$/.test(request.url())) {
        problems.push(`requested ${request.url()}`);
      }
    });
    await page.addInitScript(prepare);
    await page.goto(address);
    return Object.assign(page, { problems });
  }

  return {
    origins,
    open,
    /**
     * Writes a page of someone who uses the element, and returns its address.
     *
     * @param {string} origin
     * @param {string} body
     */
    pageWith(origin, body) {
      writeFileSync(join(folder, "own.html"), `<!doctype html><script src="lifekit.js"></script>${body}`);
      return `${origin}/own.html`;
    },
    async close() {
      await browser.close();
      server.close();
      rmSync(folder, { recursive: true });
    },
  };
}
