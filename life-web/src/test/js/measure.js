// Measures the table in docs/web.md. Each time is the median of five runs, each in a new browser profile.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { start } from "./browser.js";

const RUNS = 5;
const site = await start();

/**
 * @param {string} what
 * @param {string} address
 * @param {() => Promise<number>} millis runs in the page
 */
async function measure(what, address, millis) {
  const times = [];
  for (let run = 0; run < RUNS; run++) {
    const page = await site.open(address, { viewport: { width: 1920, height: 1080 } });
    times.push(await page.evaluate(millis));
    await page.close();
  }
  const sorted = times.sort((a, b) => a - b).map((time) => time.toFixed(1));
  console.log(`${what}: ${sorted[RUNS >> 1]} ms (${sorted[0]} to ${sorted[RUNS - 1]})`);
}

const board = site.pageWith(
  site.origins.file,
  '<body style="margin: 0"><life-viewer id="viewer" bare pattern="gosper-gun" style="height: 1080px"></life-viewer>',
);

await measure("A 1920x1080 soup, stepped and drawn, each frame", board, async () => {
  await viewer.call("changeEdges", "torus:1920x1080");
  await viewer.call("perform", "SOUP");
  if (viewer.status?.zoom !== "1:1") {
    throw new Error("The soup should fill the view");
  }
  // The worker draws only when asked, so that this times the work and not the wait for the screen.
  await viewer.call("setVisible", false);
  const frames = 300;
  const began = performance.now();
  for (let frame = 0; frame < frames; frame++) {
    await Promise.all([viewer.step(1), viewer.call("draw")]);
  }
  return (performance.now() - began) / frames;
});

await measure("The same soup playing at 60 generations a second, each frame", board, async () => {
  await viewer.call("changeEdges", "torus:1920x1080");
  await Promise.all([viewer.call("perform", "SOUP"), viewer.call("setSpeed", 6), viewer.play()]);
  await new Promise((resolve) => setTimeout(resolve, 3000));
  return 3000 / Number(viewer.generation);
});

await measure("The gun to generation 10^12", board, async () => {
  await viewer.ready;
  const began = performance.now();
  await viewer.step(10n ** 12n);
  return performance.now() - began;
});

await measure("Stop, a second into an endless step", board, async () => {
  await viewer.load("x = 2, y = 2, rule = B2/S\n2o$2o!");
  viewer.step(10n ** 30n).catch(() => {});
  await new Promise((resolve) => setTimeout(resolve, 1000));
  const began = performance.now();
  await viewer.stop();
  return performance.now() - began;
});

await measure("Opening the playground to its first frame", `${site.origins.file}/index.html`, async () => {
  while (viewer.population === 0n) {
    await new Promise((resolve) => viewer.addEventListener("change", resolve, { once: true }));
  }
  await viewer.call("draw");
  return performance.now();
});

console.log(`lifekit.js, gzipped: ${Math.round(gzipSync(readFileSync("target/site/lifekit.js")).length / 1000)} KB`);
await site.close();
