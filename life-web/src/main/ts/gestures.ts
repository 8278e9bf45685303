// Turns the mouse, fingers and the wheel into calls to the board. One pointer draws, pans, or moves the pattern that
// the user is placing. Two fingers pan and zoom.

import type { LifeViewer } from "./element";

interface Point {
  x: number;
  y: number;
}

/** A finger must move this many pixels before it starts to draw. Until then, a second finger may join it to zoom. */
const FINGER_SLACK = 6;

/** Scrolling by this many pixels doubles or halves the size of a cell. */
const WHEEL_PIXELS_PER_DOUBLING = 240;

/** A trackpad reports a pinch as scrolling with Ctrl held, in amounts about this many times smaller than a wheel's. */
const PINCH_GAIN = 4;

const PIXELS_PER_WHEEL_LINE = 32;

/**
 * Returns the side of a canvas pixel in CSS pixels, which is about 1. It is chosen to cover a whole number of physical
 * pixels, so that grid lines have an even width on a screen that is scaled to, say, 125%.
 */
export function pixelSize(): number {
  return Math.max(1, Math.ceil(devicePixelRatio - 0.5)) / devicePixelRatio;
}

export function followGestures(viewer: LifeViewer, surface: HTMLElement): void {
  const pointers = new Map<number, Point>();
  let drag: "pan" | "mayDraw" | "draw" | "stamp" = "pan";

  function pointOf(event: MouseEvent): Point {
    const box = surface.getBoundingClientRect();
    const size = pixelSize();
    return { x: Math.floor((event.clientX - box.left) / size), y: Math.floor((event.clientY - box.top) / size) };
  }

  function beginStroke(at: Point): void {
    drag = "draw";
    viewer.send("beginStroke", at.x, at.y);
  }

  function pinch(from: Point, to: Point, other: Point): void {
    const middle = (point: Point) => ({ x: (point.x + other.x) >> 1, y: (point.y + other.y) >> 1 });
    const span = (point: Point) => Math.max(1, Math.hypot(point.x - other.x, point.y - other.y));
    viewer.send("pan", middle(from).x - middle(to).x, middle(from).y - middle(to).y);
    viewer.send("zoomBy", span(to) / span(from), middle(to).x, middle(to).y);
  }

  surface.addEventListener("pointerdown", (event) => {
    const at = pointOf(event);
    surface.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, at);
    drag = "pan";
    if (pointers.size > 1 || event.button !== 0 || event.shiftKey) {
      return;
    }
    if (viewer.status?.holdsStamp) {
      drag = "stamp";
      viewer.send("pointAt", at.x, at.y);
    } else if (viewer.draws && event.pointerType === "touch") {
      drag = "mayDraw";
    } else if (viewer.draws) {
      beginStroke(at);
    }
  });

  surface.addEventListener("pointermove", (event) => {
    const from = pointers.get(event.pointerId);
    const to = pointOf(event);
    if (!from) {
      if (viewer.status?.holdsStamp) {
        viewer.send("pointAt", to.x, to.y);
      }
      return;
    }
    if (drag === "mayDraw") {
      if (Math.hypot(to.x - from.x, to.y - from.y) < FINGER_SLACK) {
        return;
      }
      beginStroke(from);
    }
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    pointers.set(event.pointerId, to);
    if (other) {
      pinch(from, to, other);
    } else if (drag === "pan") {
      viewer.send("pan", from.x - to.x, from.y - to.y);
    } else {
      viewer.send(drag === "draw" ? "continueStroke" : "pointAt", to.x, to.y);
    }
  });

  surface.addEventListener("pointerup", (event) => {
    const at = pointers.get(event.pointerId);
    pointers.delete(event.pointerId);
    if (at && drag === "mayDraw") {
      beginStroke(at);
    } else if (at && drag === "stamp" && event.pointerType !== "touch") {
      // Releasing a mouse or pen puts the pattern down. A finger blocks the view of it, so touch users press a button.
      viewer.send("perform", "PUT_STAMP");
    }
  });

  surface.addEventListener("pointercancel", (event) => pointers.delete(event.pointerId));
  surface.addEventListener("contextmenu", (event) => event.preventDefault());

  surface.addEventListener(
    "wheel",
    (event) => {
      // Zoom if the viewer has the focus or the "bare" attribute, or Ctrl is held. Otherwise let the page scroll.
      if (viewer.hasAttribute("bare") || viewer.matches(":focus-within") || event.ctrlKey) {
        event.preventDefault();
        const at = pointOf(event);
        const pixels = event.deltaY * (event.deltaMode ? PIXELS_PER_WHEEL_LINE : 1) * (event.ctrlKey ? PINCH_GAIN : 1);
        viewer.send("zoomBy", 2 ** -Math.max(-1, Math.min(1, pixels / WHEEL_PIXELS_PER_DOUBLING)), at.x, at.y);
      }
    },
    { passive: false },
  );
}
