// The widget for an answer: one tap on one of two to four options. Any number of them may turn out right.

import { word } from "./wording.js";

const isRight = (card, place) => card.answer.includes(place);
const verdict = (card, place) => isRight(card, place) && `✓ ${word("the-answer")}`;

function tags({ card }, place, mine) {
  if (!mine.includes(place)) return [verdict(card, place)];
  if (isRight(card, place)) return [`✓ ${word("your-choice-right")}`];
  return [`${card.answer.length ? "✗" : "●"} ${word("your-choice")}`];
}

export const answer = {
  clue: (card) => card.clue,
  mark: (place) => [...word("letters")][place],
  isRight,
  verdict,
  tags,
  said: (card, [place]) => card.options[place],
  drafts: false,
  tap: (place, { lock }) => lock([place]),
  step: () => "",
};
