// The widget for a ranking: a name is tapped for each of three headings, and the leader's order is the truth.

import { write } from "./dom.js";
import { word } from "./wording.js";

const verdict = (card, place) => card.headings[card.answer.indexOf(place)];

function tags({ card, seat }, place, mine) {
  const [own, truth] = [card.headings[mine.indexOf(place)], verdict(card, place)];
  if (!truth) return [own];
  return [
    word("their-heading", { name: card.leader, heading: truth }),
    own && card.leader !== seat.name && `${own === truth ? "✓" : "✗"} ${word("your-heading", { heading: own })}`,
  ];
}

function tap(place, { card, draft, redraft }) {
  if (draft.length === 3) return;
  if (draft.includes(place)) return write("step", word("tap-another", { heading: card.headings[draft.length] }));
  redraft(draft.length ? [draft[0], place, 3 - draft[0] - place] : [place]); // the last name is all that is left
}

const said = (card, choice) =>
  choice.map((place, n) => word("placed", { heading: card.headings[n], name: card.options[place] })).join(" ");

function step(card, draft, chosen, veiled) {
  if (!draft.length && chosen) return "";
  if (draft.length < 3) return word("tap-name", { heading: card.headings[draft.length] });
  const ranking = veiled ? word("all-placed") : said(card, draft);
  return word("ask-lock", { ranking });
}

export const ranking = {
  clue: (card) => card.headings.join(", "),
  mark: (place) => place + 1,
  isRight: () => false,
  verdict,
  tags,
  said,
  drafts: true,
  tap,
  step,
};
