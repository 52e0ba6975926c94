// What an option is called by, on both pages: a letter for an answer, a number for a name.

import { forEars, make } from "./dom.js";

export const letter = (card, place) =>
  make("span", "letter", card.headings.length ? place + 1 : "ABCD"[place], forEars(", "));
