// Nobody scrolls a television: each panel's type is as large as fits. The style sheet sets the least size.

import { byId } from "./dom.js";

const SMALLEST = 0.2;
const HALVINGS = 5;
const wide = matchMedia("(min-width: 50em) and (min-height: 30em) and (min-aspect-ratio: 5/4)"); // as in display.css

export const tooFull = (panel) => wide.matches && panel.scrollHeight > panel.clientHeight + 1;

function fits(panel, size) {
  panel.style.setProperty("--fit", size);
  const spills = (text) => wide.matches && text.scrollWidth > text.clientWidth;
  return !tooFull(panel) && ![...panel.querySelectorAll(".text, .name")].some(spills);
}

export function fit(...ids) {
  for (const panel of ids.map(byId)) {
    panel.classList.add("whole-words"); // a word is broken only if it is too long at the least size
    if (!fits(panel, 1)) {
      let [small, large] = [SMALLEST, 1];
      for (let n = 0; n < HALVINGS; n++) {
        const middle = (small + large) / 2;
        [small, large] = fits(panel, middle) ? [middle, large] : [small, middle];
      }
      panel.style.setProperty("--fit", small);
    }
    panel.classList.remove("whole-words");
  }
}
