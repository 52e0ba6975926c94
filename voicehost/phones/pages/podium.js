// The end of a game: the first three places, and the awards.

import { forEars, forEyes, make } from "./dom.js";
import { piece } from "./players.js";
import { word } from "./wording.js";

const MOST_NAMED = 3; // on one step; more are shown by their pieces
const CONFETTI = 28;

function step(players, sharing, place, n) {
  const named = (name) => (sharing.length > MOST_NAMED ? make("bdi", "for-ears", name) : make("bdi", "text", name));
  const people = sharing.map((player) => make("li", "", piece(players, players.indexOf(player)), named(player.name)));
  return make("li", `step step-${n}`, make("p", "block", place), make("ul", `standers ${n ? "" : "winners"}`, ...people));
}

function confetti() {
  const scraps = Array.from({ length: CONFETTI }, (_, n) => {
    const scrap = make("i", `seat-${n % 9}`);
    scrap.style.left = `${(n * 37) % 100}%`;
    scrap.style.animationDelay = `${(n * 230) % 1700}ms`;
    return scrap;
  });
  return forEyes(make("div", "confetti", ...scraps));
}

export function podium({ players, awards }, turning) {
  const winners = players.filter((player) => player.status === "winner");
  const others = players.filter((player) => player.status !== "winner");
  const totals = [...new Set(others.map((player) => player.standing))].sort((a, b) => b - a);
  const groups = [winners, ...totals.map((total) => others.filter((player) => player.standing === total))];
  const steps = groups.slice(0, 3).map((sharing, n) => step(players, sharing, groups.slice(0, n).flat().length + 1, n));
  const prizes = awards.map(({ title, names, deed }) =>
    turning(title, make("li", "award", make("h3", "", title), make("p", "honoured", names.join(", "), forEars(", ")), make("p", "deed", deed))),
  );
  const stand = turning(`podium ${winners.map((player) => player.name)}`, make("ol", "podium", ...steps));
  return [
    make("h2", "kind", winners.length > 1 ? word("the-winners") : word("the-winner")),
    stand,
    prizes.length > 0 && make("ul", "awards", ...prizes),
    stand.classList.contains("turning") && confetti(),
  ];
}
