// The playground, driven by mouse, keyboard and touch.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { start } from "./browser.js";

/** @typedef {import("./browser.js").Page} Page */

const site = await start();
after(site.close);

/**
 * Runs `check` on the playground once it shows a pattern.
 *
 * @param {string} address
 * @param {(page: Page) => Promise<void>} check
 * @param {import("playwright-core").BrowserContextOptions} options
 */
async function withPlayground(address, check, options = {}) {
  const page = await site.open(address, options);
  await page.waitForFunction(() => viewer.population > 0n);
  await check(page);
  assert.deepEqual(page.problems, []);
  await page.close();
}

/** @type {(page: Page, name: string) => Promise<void>} */
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

/**
 * Returns the text of an element once the worker has answered all that was asked of it.
 *
 * @type {(page: Page, id: string) => Promise<string>}
 */
async function shown(page, id) {
  await page.evaluate(() => viewer.call("status"));
  return page.locator(`body > :not(main) #${id}`).innerText();
}

/** @type {(page: Page, button: string) => Promise<Buffer>} */
async function saved(page, button) {
  await press(page, "Save");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  return readFileSync(await download.path());
}

const BLOCK = `${site.origins.file}/index.html#pattern=block`;

for (const [kind, origin] of Object.entries(site.origins)) {
  test(`a visitor runs, picks, leaps, identifies and shares, from ${kind}`, () =>
    withPlayground(`${origin}/index.html`, async (page) => {
      await page.waitForFunction(() => viewer.generation > 1n);
      await press(page, "Stop");
      await press(page, "Patterns");
      await page.getByRole("searchbox").fill("r pent");
      await page.getByRole("button", { name: /^R-pentomino/ }).click();
      await press(page, "Identify");
      await page.getByText("after 1,103 generations").waitFor();
      await press(page, "Close");
      await press(page, "Leap");
      await page.getByRole("textbox").fill("1,103");
      await page.keyboard.press("Enter");
      assert.equal(await shown(page, "population"), "116");

      await page.evaluate(() => {
        navigator.clipboard.writeText = async (text) => void Object.assign(window, { name: text });
      });
      await press(page, "Save");
      await press(page, "Copy a link");
      await page.getByText("Copied the link").waitFor();
      const text = await page.evaluate(() => viewer.toText());
      await withPlayground(await page.evaluate(() => window.name), async (other) => {
        assert.equal(await shown(other, "generation"), "1,103");
        assert.equal(await other.evaluate(() => viewer.toText()), text);
      });
    }));
}

test("drawing, stamping and pasting can each be undone", () =>
  withPlayground(BLOCK, async (page) => {
    await page.mouse.move(100, 200);
    await page.mouse.down();
    await page.mouse.move(100 + 4 * 16, 200); // a small pattern is shown with cells of 16 pixels
    await page.mouse.up();
    assert.equal(await shown(page, "population"), "9");

    await page.keyboard.press("a");
    await page
      .getByRole("button", { name: /^glider/i })
      .first()
      .waitFor();
    await page.getByRole("searchbox").fill("glider");
    await page.keyboard.press("Enter");
    await press(page, "Turn");
    await page.mouse.click(300, 400);
    assert.equal(await shown(page, "population"), "14");

    await page.evaluate(() => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", "3o!");
      dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    });
    await page.getByRole("button", { name: "Put down" }).waitFor();
    await page.mouse.click(900, 400);
    for (const population of ["17", "14", "9", "4"]) {
      assert.equal(await shown(page, "population"), population);
      await page.keyboard.press("b");
    }
  }));

test("a refused rule keeps the dialog open, and a good one is saved", () =>
  withPlayground(BLOCK, async (page) => {
    await page.keyboard.press("u");
    await page.getByRole("textbox").fill("B9/S23");
    await page.keyboard.press("Enter");
    await page.getByRole("alert").getByText("B9").waitFor();
    await press(page, "HighLife");
    await page.getByRole("button", { name: "Edges" }).click();
    await press(page, "torus:128x80");
    assert.match((await saved(page, "Save RLE")).toString(), /rule = B36\/S23:T128,80\n2o\$2o!/);
  }));

test("the picture shows the cells in the colours of the light and the dark style", async () => {
  for (const [colorScheme, live, dead] of /** @type {const} */ ([
    ["light", "11,122,85", "251,252,253"],
    ["dark", "110,231,183", "15,20,26"],
  ])) {
    await withPlayground(
      BLOCK,
      async (page) => {
        const png = (await saved(page, "Save PNG")).toString("base64");
        const counts = await page.evaluate(async (png) => {
          const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob());
          const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
          context?.drawImage(image, 0, 0);
          const bytes = context?.getImageData(0, 0, image.width, image.height).data ?? [];
          const counts = /** @type {Record<string, number>} */ ({});
          for (let at = 0; at < bytes.length; at += 4) {
            const colour = `${bytes[at]},${bytes[at + 1]},${bytes[at + 2]}`;
            counts[colour] = (counts[colour] ?? 0) + 1;
          }
          return counts;
        }, png);
        assert.equal(counts[live], 4 * 15 * 15); // each cell gives one row and one column to the grid lines
        assert.equal(counts[dead], Math.max(...Object.values(counts)));
      },
      { colorScheme, viewport: { width: 900, height: 400 } },
    );
  }
});

test("markup in a link or a dropped file stays text", () => {
  const markup = "<img src=x onerror=alert(1)><b>bold</b>";
  const link = `${site.origins.file}/index.html#pattern=${encodeURIComponent(`#N ${markup}\n#C ${markup}\n3o!`)}`;
  return withPlayground(link, async (page) => {
    assert.equal(await shown(page, "name"), markup);
    await press(page, "Identify");
    assert.equal(await page.locator("#comments p").innerText(), markup);
    await page.evaluate((markup) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([`x = 1, y = 1, rule = ${markup}\no!`], "a.rle"));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    }, markup);
    await page.locator("#notice").getByText("<img").waitFor();
    assert.equal(await page.locator("img").count(), 0);
  });
});

test("on a phone everything fits, a tap draws, and two fingers zoom without drawing", () =>
  withPlayground(
    BLOCK,
    async (page) => {
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
      await page.touchscreen.tap(50, 200);
      assert.equal(await shown(page, "population"), "5");
      const input = await page.context().newCDPSession(page);
      const fingers = (/** @type {number} */ gap) => [0, 1].map((id) => ({ id, x: 100 + id * gap, y: 300 }));
      await input.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(80) });
      await input.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: fingers(160) });
      await input.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      await page.waitForFunction(() => viewer.status?.zoom === "32:1");
      assert.equal(await shown(page, "population"), "5");
    },
    { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true },
  ));
