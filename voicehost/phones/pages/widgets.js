// Which widget shows a card. Each has these parts:
//   clue(card)                        the large text above the options
//   mark(place)                       what an option is called by
//   isRight(card, place)              whether to light the option up
//   verdict(card, place)              its tag on the display
//   tags(scene, place, mine)          its tags on a pad
//   said(card, choice)                a choice, in words
//   drafts                            whether a choice takes several taps and a lock
//   tap(place, choosing)              ends in choosing.lock or choosing.redraft, or does neither
//   step(card, draft, chosen, veiled) what to tap next, if that needs saying

import { answer } from "./answer.js";
import { forEars, make } from "./dom.js";
import { ranking } from "./ranking.js";

export const widgetOf = (card) => (card.headings.length ? ranking : answer);

export const letter = (card, place) => make("span", "letter", widgetOf(card).mark(place), forEars(", "));
