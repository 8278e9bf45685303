// The dialog that lists the named patterns.

import type { Entry } from "../protocol";
import { dialog, element, make, makeButton, viewer } from "./page";

/** These kinds are listed first, because they are the most fun to run. */
const FIRST_KINDS = ["gun", "spaceship", "methuselah", "puffer", "infinite growth", "oscillator"];

const search = element<HTMLInputElement>("search");
let entries: { entry: Entry; button: HTMLButtonElement }[] = [];
let choose: (name: string) => void;

/** Ignores case, blanks, hyphens and the like, so that "R pentomino" finds "r-pentomino". */
function simplified(text: string): string {
  return text.toLowerCase().replace(/[\s_'’-]/g, "");
}

/** Draws a picture as a vector image, which takes its colour from the page's light or dark style. */
function imageOf(picture: string): SVGElement {
  const side = Math.sqrt(picture.length);
  let outline = "";
  for (let y = 0; y < side; y++) {
    for (const run of picture.slice(y * side, (y + 1) * side).matchAll(/1+/g)) {
      outline += `M${run.index} ${y}h${run[0].length}v1H${run.index}z`;
    }
  }
  const image = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  image.setAttribute("viewBox", `0 0 ${side} ${side}`);
  image.appendChild(document.createElementNS(image.namespaceURI, "path")).setAttribute("d", outline);
  return image;
}

function buttonFor(entry: Entry): HTMLButtonElement {
  const onClick = () => {
    dialog("catalogue").close();
    choose(entry.name);
  };
  return makeButton(onClick, imageOf(entry.picture), make("span", entry.title, make("small", entry.description)));
}

function showMatches(): void {
  const wanted = simplified(search.value);
  const matches = entries.filter(({ entry }) =>
    [entry.name, entry.title, entry.kind, entry.description].some((text) => simplified(text).includes(wanted)),
  );
  const kinds = [...new Set([...FIRST_KINDS, ...matches.map(({ entry }) => entry.kind)])].filter((kind) =>
    matches.some(({ entry }) => entry.kind === kind),
  );
  const sections = kinds.flatMap((kind) => [
    make("h3", kind),
    ...matches.filter(({ entry }) => entry.kind === kind).map(({ button }) => button),
  ]);
  element("entries").replaceChildren(...(matches.length > 0 ? sections : [make("p", "No pattern matches that.")]));
}

export async function showCatalogue(title: string, onChoice: (name: string) => void): Promise<void> {
  choose = onChoice;
  search.value = "";
  element("catalogue-title").textContent = title;
  dialog("catalogue").showModal();
  if (matchMedia("(pointer: fine)").matches) {
    search.focus(); // the search box is not focused on a touch screen, whose keyboard would cover the list
  }
  if (entries.length === 0) {
    entries = (await viewer.call("catalogue")).map((entry) => ({ entry, button: buttonFor(entry) }));
  }
  showMatches();
}

search.addEventListener("input", showMatches);
search.addEventListener("keydown", (event) => {
  if (event.key === "Enter") {
    event.preventDefault();
    const wanted = simplified(search.value);
    const named = entries.find(({ entry }) => [entry.name, entry.title].map(simplified).includes(wanted));
    (named?.button ?? element("entries").querySelector("button"))?.click();
  }
});
