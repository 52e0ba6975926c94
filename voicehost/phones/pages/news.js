// What a screen reader is told unasked, once each: the card, this player's result and the standing.

import { byId, make } from "./dom.js";
import { widgetOf } from "./widgets.js";
import { word } from "./wording.js";

const KEPT = 6;
const told = {};

function tell(subject, key, text) {
  if (told[subject] === key) return;
  told[subject] = key;
  const news = byId("news");
  news.append(make("p", "", text));
  if (news.children.length > KEPT) news.firstChild.remove();
}

export function tellNews({ seat, card, players, stage, telling }, heading) {
  if (seat.result) tell("result", seat.result_of + seat.result, seat.result);
  const standing = players.map((player) => `${player.name} ${player.standing}`).join(", ");
  if (stage === "lobby") told.standing = standing;
  else if (!telling) tell("standing", standing, word("standing-news", { heading, standing }));
  if (card && stage === "choosing") {
    const widget = widgetOf(card);
    const options = card.options.map((option, place) => `${widget.mark(place)}, ${option}`).join("; ");
    tell("card", card.ticket, word("card-news", { kind: card.kind, clue: widget.clue(card), options }));
  }
}
