// The players and their pieces, as both pages list them.

import { forEars, forEyes, make } from "./dom.js";
import { word } from "./wording.js";

const STATUSES = {
  choosing: word("choosing"),
  chosen: word("chosen"),
  resting: word("resting"),
  away: word("away"),
  joining: word("joining"),
  racing: word("racing"),
  winner: word("winner"),
};

// Pieces differ by their letters, not by colour alone: the first, and with it the first that no namesake has there.
function mark(players, seat) {
  const spelt = players.map((player) => [...player.name.replace(/\s/g, "")]);
  const own = spelt[seat];
  const same = (other, n) => (other[n] || "").toLowerCase() === own[n].toLowerCase();
  const alike = spelt.filter((other) => other !== own && same(other, 0));
  const telling = own.findIndex((_, n) => alike.every((other) => !same(other, n)));
  return own[0] + (telling > 0 ? own[telling].toLowerCase() : "");
}

// Any that still match are told apart by some other letter: a digit would look like the number of a space.
function marks(players) {
  const taken = [];
  players.forEach((player, seat) => {
    const [first, ...rest] = [...player.name.replace(/\s/g, "")];
    const choices = [mark(players, seat), ...[...rest, ..."abcdefghijklmnop"].map((second) => first + second.toLowerCase())];
    taken.push(choices.find((each) => !taken.includes(each)));
  });
  return taken;
}

const marked = new WeakMap();
export function piece(players, seat) {
  if (!marked.has(players)) marked.set(players, marks(players));
  return forEyes(make("span", `piece seat-${players[seat].colour % 16}`, marked.get(players)[seat]));
}

export function playerRows(scene) {
  const racing = scene.board.length > 0;
  const best = Math.max(1, ...scene.players.map((player) => player.standing));
  return scene.players.map((player, seat) => {
    const roles = [
      player.leads && scene.stage !== "over" && scene.leader_title,
      player.computer && word("computer"),
      STATUSES[player.status],
    ];
    const name = make("span", "name", make("bdi", "", player.name), forEars(", "));
    const role = make("span", "role", roles.filter(Boolean).join(", "), forEars(" "));
    const row = make(
      "li",
      `player seat-${player.colour % 16} ${player.status}`,
      piece(scene.players, seat),
      make("span", "who", name, role),
      scene.stage !== "lobby" && make("span", "standing", forEars(`${racing ? word("space") : word("score")} `), player.standing),
    );
    row.style.setProperty("--share", player.standing / (racing ? scene.board.length - 1 : best));
    return row;
  });
}
