// The playground: buttons and dialogs around one <life-viewer>.

import { showCatalogue } from "./catalogue";
import { linkTo, patternIn } from "./links";
import { causeOf, dialog, element, make, makeButton, setText, viewer } from "./page";

/** Work that takes longer than this turns the Run button into a Stop button. */
const MILLIS_BEFORE_BUSY = 150;

let longJobs = 0;
let onAnswer: (answer: string) => Promise<unknown>;

/** Starts work that the user asked for, lets the Stop button end it, and shows its failure. */
function attempt(work: () => unknown): void {
  let isLong = false;
  const timer = setTimeout(() => {
    isLong = true;
    longJobs++;
    showStatus();
  }, MILLIS_BEFORE_BUSY);
  (async () => work())()
    .catch((failure: unknown) => {
      if (viewer.status?.notice !== causeOf(failure)) {
        viewer.send("tell", causeOf(failure), true);
      }
    })
    .finally(() => {
      clearTimeout(timer);
      longJobs -= isLong ? 1 : 0;
      showStatus();
    });
}

function showStatus(): void {
  const status = viewer.status;
  if (!status) {
    return;
  }
  const isRunning = !status.paused || longJobs > 0;
  document.title = `${status.name} · LifeKit`;
  document.body.classList.toggle("running", isRunning);
  document.body.classList.toggle("busy", longJobs > 0);
  setText("run-label", isRunning ? "Stop" : "Run");
  setText("name", status.name);
  setText("generation", status.generationText);
  setText("population", status.populationText);
  setText("rule", status.rule);
  setText("edges", status.edges);
  setText("speed-label", status.speedText);
  setText("rate", status.measuredRate || "–");
  setText("backend", status.backend);
  setText("zoom", status.zoom);
  setText("state-label", `State ${status.stateToDraw}`);
  if (!element("speed").matches(":active")) {
    element<HTMLInputElement>("speed").valueAsNumber = status.speed;
  }
  element("speed").ariaValueText = status.speedText;
  element("state").hidden = status.stateCount === 2;
  element("stamp-tools").hidden = !status.holdsStamp;
  element("grid").ariaPressed = String(viewer.hasAttribute("grid"));
  element("draw").ariaPressed = String(viewer.hasAttribute("draw"));
}

/** Asks for a line of text and passes it to `use`. If that fails, the dialog stays open and shows the error. */
function ask(title: string, hint: string, value: string, choices: string[], use: typeof onAnswer): void {
  const answer = element<HTMLInputElement>("answer");
  onAnswer = use;
  setText("question-title", title);
  setText("question-hint", hint);
  setText("question-error", "");
  const choose = (choice: string) => {
    answer.value = choice;
    answer.form?.requestSubmit();
  };
  element("choices").replaceChildren(...choices.map((choice) => makeButton(() => choose(choice), choice)));
  answer.value = value;
  dialog("question").showModal();
  answer.select();
}

/** Reads a count such as 1,000,000 or 1e12 or 2^40. */
function countIn(text: string): bigint {
  const [, base, operator, power] =
    /^(\d{1,100})(?:(e|\^)(\d{1,3}))?$/i.exec(text.replace(/[\s_]|,(?=\d{3})/g, "")) ?? [];
  if (base === undefined) {
    throw new Error("Type a whole number, such as 1000, 1e12 or 2^40");
  }
  return operator === "^" ? BigInt(base) ** BigInt(power ?? 0) : BigInt(base) * 10n ** BigInt(power ?? 0);
}

function download(content: Blob, extension: string): void {
  const link = make("a");
  link.href = URL.createObjectURL(content);
  const name = (viewer.status?.name ?? "").replace(/\.\w{2,5}$/, "").replace(/[^\p{L}\p{N}]+/gu, "-");
  link.download = `${name.slice(0, 60)}.${extension}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Copies text. If the browser forbids that, it shows the text selected, for the user to copy. */
async function copy(text: string, what: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    await viewer.call("tell", `Copied ${what}`, false);
  } catch {
    ask(`Copy ${what}`, "This browser does not let the page copy it for you.", text, [], async () => {});
  }
}

async function identify(): Promise<void> {
  setText("about-title", viewer.status?.name ?? "");
  setText("findings", "Working it out…");
  element("comments").replaceChildren();
  dialog("about").showModal();
  element("comments").replaceChildren(...(await viewer.call("comments")).slice(0, 200).map((line) => make("p", line)));
  // Closing the dialog stops the analysis.
  dialog("about").onclose = () => viewer.perform("QUIT");
  setText("findings", await viewer.identify().catch(causeOf));
  dialog("about").onclose = null;
}

async function showKeys(): Promise<void> {
  const keys = (await viewer.call("keys")).filter(({ action }) => action !== "QUIT");
  const rows = [
    ...keys,
    { key: "Arrows", description: "Pan, or move the stamp" },
    { key: "Esc", description: "Cancel" },
  ];
  element("key-list").replaceChildren(...rows.map(({ key, description }) => make("p", make("kbd", key), description)));
  dialog("keys").showModal();
}

/** The actions that this page performs, such as those that open a dialog. The <life-viewer> performs all others. */
const ACTIONS: Record<string, () => unknown> = {
  BUILT_IN: () => showCatalogue("Open a pattern", (name) => attempt(() => viewer.load(name))),
  STAMP: () => showCatalogue("Stamp a pattern", (name) => viewer.send("holdNamed", name)),
  OPEN: () => dialog("open").showModal(),
  PASTE: () => dialog("open").showModal(),
  SAVE: () => dialog("save").showModal(),
  HELP: showKeys,
  IDENTIFY: identify,
  BACK: () => viewer.call("perform", "BACK"),
  STEP: () => viewer.step(),
  COPY: async () => copy(await viewer.toText(), "the pattern"),
  COPY_LINK: async () => copy(await linkTo(await viewer.toText()), "the link"),
  SAVE_PNG: async () => download(await viewer.call("toPng"), "png"),
  async SAVE_TEXT() {
    const text = await viewer.toText();
    download(new Blob([text]), text.startsWith("[M2]") ? "mc" : "rle");
    await viewer.call("markSaved");
  },
  CHOOSE_FILE: () => element("file").click(),
  OPEN_TEXT: () => viewer.load(element<HTMLTextAreaElement>("text").value),
  async RULE() {
    const hint = "A name, or notation such as B36/S23.";
    ask("Rule", hint, viewer.status?.rule ?? "", await viewer.call("suggestedRules"), (rule) =>
      viewer.call("changeRule", rule),
    );
  },
  async EDGES() {
    const hint = "The endless plane, a board such as torus:128x80, or Golly's notation.";
    ask("Edges", hint, viewer.status?.edges ?? "", await viewer.call("suggestedEdges"), (edges) =>
      viewer.call("changeEdges", edges),
    );
  },
  LEAP: () =>
    ask("Leap ahead", "By how many generations?", "1000", ["100", "10,000", "1e6", "1e12", "2^100"], async (text) => {
      const generations = countIn(text);
      attempt(() => viewer.step(generations));
    }),
};

/** Opens the pattern in the page's address, and tells whether there is one. */
async function openLink(): Promise<boolean> {
  const pattern = patternIn(location.hash);
  if (pattern) {
    await viewer.load(pattern);
  }
  return Boolean(pattern);
}

function openFile(file: File | undefined): void {
  if (file) {
    dialog("open").close();
    attempt(() => viewer.load(file));
  }
}

function isInDialog(event: Event): boolean {
  return event.target instanceof Element && event.target.closest("dialog") !== null;
}

viewer.addEventListener("change", showStatus);
viewer.addEventListener("action", (event) => {
  const action = (event as CustomEvent<string>).detail;
  const work = action === "PAUSE" && longJobs > 0 ? () => viewer.stop() : ACTIONS[action];
  if (work) {
    event.preventDefault();
    attempt(work);
  }
});

for (const button of document.querySelectorAll<HTMLButtonElement>("button[value]")) {
  button.addEventListener("click", (event) => {
    button.closest("dialog")?.close();
    if (event.detail > 0) {
      viewer.focus(); // after a click with the mouse, Space should run the pattern and not press the button again
    }
    viewer.perform(button.value);
  });
}
for (const box of document.querySelectorAll("dialog")) {
  box.querySelector(".close")?.addEventListener("click", () => box.close());
  box.addEventListener("mousedown", (event) => event.target === box && box.close());
}

element("question-form").addEventListener("submit", (event) => {
  event.preventDefault();
  onAnswer(element<HTMLInputElement>("answer").value.trim()).then(
    () => dialog("question").close(),
    (failure: unknown) => setText("question-error", causeOf(failure)),
  );
});
element("speed").addEventListener("input", () => {
  viewer.send("setSpeed", element<HTMLInputElement>("speed").valueAsNumber);
});
element("file").addEventListener("change", () => {
  openFile(element<HTMLInputElement>("file").files?.[0]);
  element<HTMLInputElement>("file").value = "";
});

addEventListener("keydown", (event) => {
  const movesSlider = event.target instanceof HTMLInputElement && event.key.startsWith("Arrow");
  if (isInDialog(event) || movesSlider) {
    return;
  }
  if ((event.ctrlKey || event.metaKey) && event.key === "z") {
    viewer.perform("BACK");
  }
  viewer.handleKey(event);
});
addEventListener("paste", (event) => {
  if (!isInDialog(event)) {
    const text = event.clipboardData?.getData("text/plain");
    text ? attempt(() => viewer.call("paste", text)) : openFile(event.clipboardData?.files[0]);
  }
});
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  const text = event.dataTransfer?.getData("text/plain");
  const file = event.dataTransfer?.files[0];
  text && !file ? attempt(() => viewer.load(text)) : openFile(file);
});
addEventListener("hashchange", () => attempt(openLink));
addEventListener("beforeunload", (event) => viewer.status?.hasUnsavedDrawing && event.preventDefault());

attempt(async () => {
  if (!(await openLink())) {
    const mayMove = !matchMedia("(prefers-reduced-motion: reduce)").matches;
    await Promise.all([viewer.load("gosper-gun"), mayMove && viewer.play()]);
  }
});
