// The <life-viewer> element. docs/web.md describes its attributes, properties and methods.

import { Connection } from "./connection";
import { followGestures, pixelSize } from "./gestures";
import type { Key, Methods, Status } from "./protocol";

/** The markup and style of the element's shadow tree, from element.html. bundle.js supplies it at build time. */
declare const ELEMENT_HTML: string;

/** The largest file that is opened, in bytes. Just copying a larger one to the library would take too much memory. */
const LARGEST_FILE = 64 << 20;

/** The greatest width or height of the view, in pixels. The limit keeps the image within the worker's memory. */
const LONGEST_SIDE = 8192;

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Returns a CSS colour as one pixel of an ImageData. */
function pixelOf(colour: string): number {
  const context = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  if (context) {
    context.fillStyle = colour;
    context.fillRect(0, 0, 1, 1);
  }
  return new Int32Array(context?.getImageData(0, 0, 1, 1).data.buffer ?? new ArrayBuffer(4))[0] ?? 0;
}

export class LifeViewer extends HTMLElement {
  static readonly observedAttributes = ["pattern", "rule", "edges", "speed", "grid", "draw"];

  readonly #root = this.attachShadow({ mode: "open", delegatesFocus: true });
  readonly #darkness = matchMedia("(prefers-color-scheme: dark)");
  readonly #sizes = new ResizeObserver(() => this.#sendSize());
  readonly #sightings = new IntersectionObserver((entries) => {
    this.send("setVisible", entries.at(-1)?.isIntersecting ?? true);
  });
  #connection: Connection | undefined;
  #ready: Promise<void> | undefined;
  #status: Status | undefined;
  #keys: Key[] = [];

  constructor() {
    super();
    this.#root.innerHTML = ELEMENT_HTML;
    followGestures(this, this.#part("board"));
    this.addEventListener("keydown", (event) => this.handleKey(event));
    for (const button of this.#root.querySelectorAll("button")) {
      button.addEventListener("click", () => this.perform(button.value));
    }
  }

  /** A promise that settles once the first pattern is shown, or has been refused. */
  get ready(): Promise<void> {
    this.#ready ??= this.#start();
    return this.#ready;
  }

  get generation(): bigint {
    return BigInt(this.#status?.generation ?? 0);
  }

  get population(): bigint {
    return BigInt(this.#status?.population ?? 0);
  }

  get paused(): boolean {
    return this.#status?.paused ?? true;
  }

  /** Opens a pattern. `source` is a name from the catalogue, or a pattern's text or file in any format. */
  async load(source: string | Blob): Promise<void> {
    if (typeof source === "string") {
      return this.call("load", source);
    }
    if (source.size > LARGEST_FILE) {
      const cause = `The file is larger than the limit of ${LARGEST_FILE >> 20} MB`;
      this.send("tell", cause, true);
      throw new Error(cause);
    }
    const bytes = new Int8Array(await source.arrayBuffer());
    return this.call("loadFile", bytes, source instanceof File ? source.name : "");
  }

  /** Pauses, and advances by exactly this many generations. */
  async step(generations: bigint | number = 1): Promise<void> {
    return this.call("step", BigInt(generations).toString());
  }

  play(): Promise<void> {
    return this.call("setPaused", false);
  }

  /** Pauses, and gives up any long work that is under way. */
  stop(): Promise<void> {
    this.#connection?.interrupt();
    return this.call("setPaused", true);
  }

  reset(): Promise<void> {
    return this.call("perform", "RESET");
  }

  toText(): Promise<string> {
    return this.call("toText");
  }

  identify(): Promise<string> {
    return this.call("identify");
  }

  // The public members from here on are for the playground page. They may change, so other pages should not use them.

  get status(): Status | undefined {
    return this.#status;
  }

  /** Whether a drag draws cells. If not, it pans. */
  get draws(): boolean {
    return this.hasAttribute("draw") && this.#status?.canDraw === true;
  }

  /**
   * Calls a method in the worker, after the element has opened its first pattern. If the call fails, the promise is
   * rejected and the element shows the cause.
   */
  async call<M extends keyof Methods>(
    method: M,
    ...args: Parameters<Methods[M]>
  ): Promise<Awaited<ReturnType<Methods[M]>>> {
    if (!this.#connection) {
      await this.ready.catch(() => {});
    }
    if (!this.#connection) {
      throw new Error("The viewer is not in a page");
    }
    return await this.#connection.call(method, ...args);
  }

  /** Calls a method in the worker, and ignores the result. If the call fails, the element shows the cause. */
  send<M extends keyof Methods>(method: M, ...args: Parameters<Methods[M]>): void {
    this.call(method, ...args).catch(() => {});
  }

  /**
   * Performs an action that is named in Action.java. A listener to the "action" event may do it instead, and cancel the
   * event.
   */
  perform(action: string): void {
    if (!this.dispatchEvent(new CustomEvent("action", { detail: action, cancelable: true }))) {
      return;
    }
    if (action === "PAUSE" && !this.paused) {
      this.stop().catch(() => {});
    } else if (action === "GRID") {
      this.toggleAttribute("grid");
    } else if (action === "MOUSE_MODE") {
      this.toggleAttribute("draw");
    } else if (action === "QUIT") {
      this.#connection?.interrupt();
      this.send("dropStamp");
    } else {
      this.send("perform", action);
    }
  }

  handleKey(event: KeyboardEvent): void {
    const pressesButton = event.composedPath()[0] instanceof HTMLButtonElement && [" ", "Enter"].includes(event.key);
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || pressesButton) {
      return;
    }
    const arrow = ARROWS[event.key];
    const typed = { Enter: "\n", Escape: "\x1b" }[event.key] ?? event.key;
    const key = typed.length === 1 ? this.#keys.find(({ characters }) => characters.includes(typed)) : undefined;
    if (arrow) {
      event.preventDefault();
      this.send("arrow", ...arrow);
    } else if (key) {
      event.preventDefault();
      this.perform(key.action);
    }
  }

  connectedCallback(): void {
    this.ready.catch(() => {});
  }

  disconnectedCallback(): void {
    // Wait before cleaning up. An element that is only being moved is then back in the page, and keeps its board.
    queueMicrotask(() => {
      if (!this.isConnected) {
        this.#sizes.disconnect();
        this.#sightings.disconnect();
        this.#darkness.onchange = null;
        this.#connection?.close(new DOMException("The viewer was removed from the page", "AbortError"));
        this.#connection = undefined;
        this.#ready = undefined;
        this.#status = undefined;
      }
    });
  }

  attributeChangedCallback(name: string): void {
    if (this.#connection) {
      this.#apply(name).catch(() => {});
    }
  }

  async #start(): Promise<void> {
    // Wait until the page has been parsed, because the element's content may be the pattern.
    if (document.readyState === "loading") {
      await new Promise((resolve) => document.addEventListener("readystatechange", resolve, { once: true }));
    }
    const canvas = document.createElement("canvas");
    this.#part("board").replaceChildren(canvas);
    this.#connection = new Connection(canvas, {
      onStatus: (status) => this.#show(status),
      onBroken: (cause) => this.#showNotice(cause, true),
    });
    this.#sendSize();
    this.#sizes.observe(this.#part("board"));
    this.#sightings.observe(this);
    this.#darkness.onchange = () => this.#apply("grid").catch(() => {});
    const keys = this.call("keys").then((list) => {
      this.#keys = list;
    });
    // Send all the first settings without waiting for answers, so that calls from the page's scripts come after them.
    const settings = ["grid", "pattern", "speed"].map((name) => this.#apply(name));
    await Promise.all([keys, ...settings, this.hasAttribute("autoplay") && this.play(), this.call("draw")]);
  }

  /** Passes an attribute on to the board. */
  async #apply(name: string): Promise<unknown> {
    const value = this.getAttribute(name);
    if (name === "grid") {
      const { color, backgroundColor } = getComputedStyle(this.#part("board"));
      return this.call("setLook", pixelOf(color), pixelOf(backgroundColor), value !== null);
    }
    if (name === "pattern") {
      const source = value ?? this.textContent;
      return Promise.all([source.trim() && this.load(source), this.#apply("rule"), this.#apply("edges")]);
    }
    if (name === "draw" || value === null) {
      return this.#status && this.#show(this.#status);
    }
    return name === "speed"
      ? this.call("setSpeed", Number(value))
      : this.call(name === "rule" ? "changeRule" : "changeEdges", value);
  }

  #sendSize(): void {
    const { clientWidth, clientHeight } = this.#part("board");
    const side = (pixels: number) => Math.max(1, Math.min(Math.ceil(pixels / pixelSize()), LONGEST_SIDE));
    this.#part("board").style.setProperty("--pixel-size", String(pixelSize()));
    this.send("resize", side(clientWidth), side(clientHeight));
  }

  #show(status: Status): void {
    this.#status = status;
    this.#part("board").classList.toggle("draws", this.draws || status.holdsStamp);
    this.#part("board").ariaLabel = `Game of Life board: ${status.name}`;
    this.#setText("run", status.paused ? "Run" : "Stop");
    this.#setText("generation", status.generationText);
    this.#setText("population", status.populationText);
    // The usual hint for placing a pattern lists keyboard keys, which a touch screen lacks.
    const stampsByTouch = status.holdsStamp && !status.isError && matchMedia("(hover: none)").matches;
    this.#showNotice(stampsByTouch ? "Drag the stamp into place" : status.notice, status.isError);
    this.dispatchEvent(new Event("change"));
  }

  #showNotice(text: string, isError: boolean): void {
    this.#setText("notice", text);
    this.#part("notice").classList.toggle("error", isError);
  }

  /** Sets text only if it differs, so that a screen reader does not repeat it and a click on it is not lost. */
  #setText(id: string, text: string): void {
    if (this.#part(id).textContent !== text) {
      this.#part(id).textContent = text;
    }
  }

  #part(id: string): HTMLElement {
    return this.#root.getElementById(id) as HTMLElement;
  }
}

if (!customElements.get("life-viewer")) {
  customElements.define("life-viewer", LifeViewer);
}
