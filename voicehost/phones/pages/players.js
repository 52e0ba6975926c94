// The players and their pieces, as both pages list them.

import { forEars, forEyes, make } from "./dom.js";
import { word } from "./wording.js";

const STATUSES = {
  choosing: word("choosing"),
  chosen: word("chosen"),
  resting: word("resting"),
  away: word("away"),
  racing: word("racing"),
  winner: word("winner"),
};

// Pieces differ by their letters, not by colour alone: one letter, else two, else the seat's number.
function mark(players, seat) {
  for (const length of [1, 2]) {
    const starts = players.map((player) => [...player.name].slice(0, length).join(""));
    const alike = starts.filter((start) => start.toLowerCase() === starts[seat].toLowerCase());
    if (alike.length === 1) return starts[seat];
  }
  return String(seat + 1);
}

export const piece = (players, seat) => forEyes(make("span", `piece seat-${seat % 10}`, mark(players, seat)));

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
      `player seat-${seat % 10} ${player.status}`,
      piece(scene.players, seat),
      make("span", "who", name, role),
      scene.stage !== "lobby" && make("span", "standing", forEars(`${racing ? word("space") : word("score")} `), player.standing),
    );
    row.style.setProperty("--share", player.standing / (racing ? scene.board.length - 1 : best));
    return row;
  });
}
