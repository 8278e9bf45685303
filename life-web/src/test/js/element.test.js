// The element in someone's own page. Populations are published ones, or those of life-io's tests, which are bgolly's.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { start } from "./browser.js";

const site = await start();
after(site.close);

const GUN = '<life-viewer id="viewer" pattern="gosper-gun"></life-viewer>';

/**
 * Runs `check` on a page with this body.
 *
 * @param {string} body
 * @param {(page: import("./browser.js").Page) => Promise<void>} check
 */
async function withPage(body, check, origin = site.origins.file) {
  const page = await site.open(site.pageWith(origin, body));
  await check(page);
  assert.deepEqual(page.problems, []);
  await page.close();
}

for (const [kind, origin] of Object.entries(site.origins)) {
  test(`several viewers run in one page, from ${kind}`, () =>
    withPage(
      `<life-viewer id="viewer" pattern="glider" autoplay style="height: 150px"></life-viewer>
       <life-viewer style="height: 150px">
         #N R-pentomino
         x = 3, y = 3
         b2o$2o$bo!
       </life-viewer>`,
      async (page) => {
        await page.waitForFunction(() => viewer.generation >= 4n);
        const populations = await page.evaluate(async () => {
          const second = /** @type {typeof viewer} */ (viewer.nextElementSibling);
          await second.step(1103);
          return [viewer.population, second.population];
        });
        assert.deepEqual(populations, [5n, 116n]);
      },
      origin,
    ));

  test(`stop ends a step that would never finish, from ${kind}`, () =>
    withPage(
      GUN,
      async (page) => {
        const outcome = await page.evaluate(async () => {
          await viewer.load("x = 2, y = 2, rule = B2/S\n2o$2o!"); // this fills space chaotically
          const endless = viewer.step(10n ** 30n).catch((/** @type {Error} */ failure) => failure.name);
          await viewer.stop();
          const reached = viewer.generation;
          await viewer.step(1);
          return [await endless, viewer.generation - reached];
        });
        assert.deepEqual(outcome, ["AbortError", 1n]);
      },
      origin,
    ));
}

for (const folder of ["cases", "layouts", "saved"]) {
  test(`life-io's ${folder} have their expected populations`, () =>
    withPage(GUN, async (page) => {
      const path = `../life-io/src/test/resources/${folder}`;
      const rows = readFileSync(`${path}/expected.tsv`, "utf8").trim().split("\n").slice(1);
      assert.ok(rows.length > 10);
      for (const [name, generations = "", expected] of rows.map((row) => row.split("\t"))) {
        const { population, rule } = await page.evaluate(
          async ({ bytes, generations }) => {
            try {
              await viewer.load(new Blob([Uint8Array.from(atob(bytes), (byte) => byte.charCodeAt(0))]));
            } catch (failure) {
              return { population: /^Error: Line \d+/i.test(String(failure)) ? "refused" : String(failure) };
            }
            await viewer.step(BigInt(generations));
            return { population: String(viewer.population), rule: viewer.status?.rule };
          },
          { bytes: readFileSync(`${path}/${name}`, "base64"), generations },
        );
        // The tables leave out LifeHistory's marks, but a population includes them.
        if (rule !== "LifeHistory") {
          assert.equal(population, expected, name);
        }
      }
    }));
}

test("HashLife takes the gun to generation 3 * 10^30, and its text reopens", () =>
  withPage(GUN, async (page) => {
    const populations = await page.evaluate(async () => {
      await viewer.step(3n * 10n ** 30n);
      const reached = viewer.population;
      await viewer.load(await viewer.toText());
      return [reached, viewer.population];
    });
    const expected = 36n + 5n * 10n ** 29n; // the gun, and a glider for each 30 generations
    assert.deepEqual(populations, [expected, expected]);
  }));

test("attributes set the rule and the edges", () =>
  withPage('<life-viewer id="viewer" pattern="blinker" rule="B/S2" edges="torus:8x8"></life-viewer>', async (page) => {
    const text = await page.evaluate(() => viewer.step(1).then(() => viewer.toText()));
    assert.match(text, /rule = B\/S2:T8,8\no!/);
  }));

test("a bad or vast pattern gets its cause, and the board is kept", () =>
  withPage(GUN, async (page) => {
    // A solid square of 2^60 cells, under a rule that HashLife cannot run.
    const doublings = Array.from({ length: 27 }, (_, i) => `${i + 4}${` ${i + 1}`.repeat(4)}`);
    for (const [text, cause] of /** @type {[string, RegExp][]} */ ([
      ["x = 3, y = 3, rule = B9/S23\n3o!", /B9/],
      ["gosper gnu", /gosper-gun/],
      [`[M2]\n#R R2,C0,S3-5,B4\n${"********$".repeat(8)}\n${doublings.join("\n")}`, /limit/],
    ])) {
      const refusal = await page.evaluate((text) => viewer.load(text).catch(String), text);
      assert.match(String(refusal), cause);
      assert.match(await page.getByRole("status").innerText(), cause);
      assert.equal(await page.evaluate(() => viewer.population), 36n);
    }
  }));

test("a viewer keeps its board when it is moved, and starts again after it was removed", () =>
  withPage(GUN, async (page) => {
    const generations = await page.evaluate(async () => {
      const element = viewer;
      await element.step(7);
      document.body.append(element);
      await element.step(1);
      const moved = element.generation;
      element.remove();
      await Promise.resolve();
      document.body.append(element);
      await element.step(1);
      return [moved, element.generation];
    });
    assert.deepEqual(generations, [8n, 1n]);
  }));

test("a browser without Wasm GC gets a sentence", async () => {
  const page = await site.open(site.pageWith(site.origins.file, GUN), {}, () => {
    WebAssembly.validate = () => false;
  });
  await page.getByText("needs WebAssembly with garbage collection").waitFor();
  assert.deepEqual(page.problems, []);
  await page.close();
});
