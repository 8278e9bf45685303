// Access to the elements of index.html.

import type { LifeViewer } from "../element";

export function element<E extends HTMLElement = HTMLElement>(id: string): E {
  return document.getElementById(id) as E;
}

/** Makes an element with the given children. Strings are never parsed as HTML, so text from users is safe. */
export function make<T extends keyof HTMLElementTagNameMap>(
  tag: T,
  ...content: (Node | string)[]
): HTMLElementTagNameMap[T] {
  const made = document.createElement(tag);
  made.append(...content);
  return made;
}

export function makeButton(onClick: () => void, ...content: (Node | string)[]): HTMLButtonElement {
  return Object.assign(make("button", ...content), { type: "button", onclick: onClick });
}

/** Sets text only if it differs, because a click on text that has just been replaced can be lost. */
export function setText(id: string, text: string): void {
  if (element(id).textContent !== text) {
    element(id).textContent = text;
  }
}

export function causeOf(failure: unknown): string {
  return failure instanceof Error ? failure.message : String(failure);
}

export function dialog(id: string): HTMLDialogElement {
  return element<HTMLDialogElement>(id);
}

export const viewer = element<LifeViewer>("viewer");
