// The board: a snake of spaces, each with its sign and the pieces on it.

import { forEars, forEyes, make, makeSvg } from "./dom.js";
import { piece } from "./players.js";
import { word } from "./wording.js";

const MOST_COLUMNS = 21;
const MOST_SPACES = 3 * MOST_COLUMNS - 1; // a longer board shows only the stretches ahead of the pieces
const SIGNS = {
  person: "M12 4a4 4 0 1 0 0 8a4 4 0 1 0 0-8M4.5 21c0-7.5 15-7.5 15 0",
  thing: "M12 3l8 4.5v9L12 21l-8-4.5v-9zM4 7.5l8 4.5l8-4.5M12 12v9",
  place: "M12 22c-4-5-7-8-7-12a7 7 0 0 1 14 0c0 4-3 7-7 12zM12 8a2 2 0 1 0 0 4a2 2 0 1 0 0-4",
  idea: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  back: "M11 5l-7 7l7 7M20 5l-7 7l7 7",
  rest: "M20 14.5A8.5 8.5 0 1 1 9.5 4A7 7 0 0 0 20 14.5z",
  end: "M5 22V3M5 4h15l-4 5l4 5H5",
};

const sign = (look) => forEyes(makeSvg("svg", { viewBox: "0 0 24 24", class: "sign" }, makeSvg("path", { d: SIGNS[look] })));

// The numbers of the spaces to draw, with null for a stretch left out.
function shownSpaces({ board, players }) {
  const all = board.map((_, number) => number);
  if (board.length <= MOST_SPACES) return all;
  const stands = [...new Set(players.map((player) => player.standing))];
  const reach = Math.floor((2 * MOST_COLUMNS - 2) / Math.max(1, stands.length)) - 1;
  const near = (number) => number === board.length - 1 || stands.some((at) => number >= at && number < at + reach);
  return all.filter((number) => near(number) || near(number - 1)).map((number) => (near(number) ? number : null));
}

function space(scene, number) {
  if (number === null) return make("li", "space gap", forEyes(make("span", "", "…")), forEars(word("more-spaces")));
  const look = scene.board[number];
  const seats = scene.players.flatMap((player, seat) => (player.standing === number ? [seat] : []));
  const names = seats.map((seat) => `, ${scene.players[seat].name}`).join("");
  const packed = number === 0 ? seats.length / 2 : seats.length;
  const crowd = packed > 4 ? "throng" : packed > 1 ? "crowd" : "";
  return make(
    "li",
    `space look-${look} ${crowd}`,
    make("span", "number", number || word("start")),
    forEars(`, ${scene.space_names[look]}${names}`),
    sign(look),
    make("span", "pieces", ...seats.map((seat) => piece(scene.players, seat))),
  );
}

export function boardSpaces(scene) {
  const numbers = shownSpaces(scene);
  const extra = numbers[0] === 0 ? 1 : 0; // Start is twice as wide, since every piece stands on it
  const places = numbers.length + extra;
  const columns = Math.ceil(places / Math.ceil(places / MOST_COLUMNS));
  return numbers.map((number, index) => {
    const element = space(scene, number);
    const place = index + extra;
    const [row, along] = [Math.floor(place / columns), place % columns];
    element.style.setProperty("--row", row + 1);
    element.style.setProperty("--column", number === 0 ? "1 / span 2" : row % 2 ? columns - along : along + 1);
    if (place < places - 1) element.dataset.next = along === columns - 1 ? "down" : row % 2 ? "left" : "right";
    return element;
  });
}

export function legend(scene) {
  const looks = Object.keys(SIGNS).filter((look) => scene.board.includes(look));
  return looks.map((look) => make("li", "", make("span", `key look-${look}`, sign(look)), scene.space_names[look]));
}
