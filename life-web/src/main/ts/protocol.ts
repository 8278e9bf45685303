// The types of the messages between a page and the worker of one of its <life-viewer> elements.

/** The methods of Board.java, which documents them. */
export interface Board {
  load(nameOrText: string): void;
  loadFile(bytes: Int8Array, fileName: string): void;
  paste(text: string): void;
  holdNamed(name: string): void;
  pointAt(x: number, y: number): void;
  dropStamp(): void;
  perform(action: string): void;
  arrow(right: number, down: number): void;
  changeRule(rule: string): void;
  changeEdges(edges: string): void;
  setPaused(paused: boolean): void;
  setSpeed(level: number): void;
  setStateToDraw(state: number): void;
  step(generations: string): void;
  advance(): boolean;
  beginStroke(x: number, y: number): void;
  continueStroke(x: number, y: number): void;
  resize(width: number, height: number): void;
  pan(dx: number, dy: number): void;
  zoomBy(factor: number, x: number, y: number): void;
  setLook(live: number, dead: number, showsGrid: boolean): void;
  paint(): Uint8Array<ArrayBuffer>;
  toText(): string;
  markSaved(): void;
  identify(): string;
  tell(text: string, isError: boolean): void;
  status(): Status;
  comments(): string[];
  keys(): Key[];
  catalogue(): Entry[];
  suggestedRules(): string[];
  suggestedEdges(): string[];
}

/** What a page can ask of a worker: the methods of Board.java, and those below, which worker.ts implements. */
export interface Methods extends Board {
  /** Says whether the element is on the screen. Playback waits while it is not. */
  setVisible(visible: boolean): void;
  /** Draws the view at once, and does not wait for the next frame. */
  draw(): void;
  toPng(): Promise<Blob>;
}

export interface Status {
  name: string;
  paused: boolean;
  /** The exact generation, in decimal digits. */
  generation: string;
  /** The exact population, in decimal digits. */
  population: string;
  generationText: string;
  populationText: string;
  rule: string;
  edges: string;
  backend: string;
  speed: number;
  speedText: string;
  measuredRate: string;
  zoom: string;
  notice: string;
  isError: boolean;
  stateCount: number;
  stateToDraw: number;
  canDraw: boolean;
  holdsStamp: boolean;
  hasUnsavedDrawing: boolean;
}

/** An action, named as in Action.java, and the characters that perform it. */
export interface Key {
  action: string;
  key: string;
  characters: string;
  description: string;
}

/** A pattern in the catalogue. */
export interface Entry {
  name: string;
  title: string;
  kind: string;
  description: string;
  /** A square picture of the pattern, row by row, with "1" for a live pixel and "0" for a dead one. */
  picture: string;
}

/** The first message to a worker. */
export interface Start {
  /** The WebAssembly module, gzipped and in base 64. */
  wasm: string;
  canvas: OffscreenCanvas;
}

/** A call of one method, sent to a worker after the Start message. The worker answers calls in order. */
export interface Call {
  method: keyof Methods;
  args: unknown[];
  /** Whether to stop any long work that earlier calls have asked for. */
  interrupts: boolean;
}

export type Reply =
  | { kind: "result"; status: Status; value: unknown }
  | { kind: "failure"; status: Status; cause: string; wasStopped: boolean }
  | { kind: "frame"; status: Status }
  | { kind: "broken"; cause: string };
