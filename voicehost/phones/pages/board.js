// The board: a snake of spaces, each with its sign and the pieces on it.

import { byId, forEars, forEyes, make, makeSvg, redraw } from "./dom.js";
import { piece } from "./players.js";
import { word } from "./wording.js";

const MOST_SPACES = 61;
const START_WIDTH = 3; // in spaces, since every piece stands on it
const REACH = 6;
const STEP_MS = 220;
const LONGEST_WALK_MS = 1800;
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

// The numbers of the spaces to draw, with null for a stretch left out. A long board keeps a roll's reach of each piece.
function shownSpaces({ board, players }) {
  const all = [...board.keys()];
  if (board.length <= MOST_SPACES) return all;
  const near = (number) => number === board.length - 1 || players.some(({ standing }) => number >= standing && number <= standing + REACH);
  const kept = (number) => near(number) || (near(number + 1) && (number === 0 || near(number - 1)));
  return all.filter((number) => kept(number) || kept(number - 1)).map((number) => (kept(number) ? number : null));
}

function space(scene, number, dense) {
  if (number === null) return make("li", "space gap", forEyes(make("span", "", "…")), forEars(word("more-spaces")));
  const look = scene.board[number];
  const seats = scene.players.flatMap((player, seat) => (player.standing === number ? [seat] : []));
  const names = seats.map((seat) => `, ${scene.players[seat].name}`).join("");
  const abreast = (dense ? 1 : 2) * (number ? 1 : 2);
  const crowd = seats.length > 2 * abreast ? "throng" : seats.length > abreast ? "crowd" : "";
  const pieces = seats.map((seat) => {
    const element = piece(scene.players, seat);
    element.dataset.seat = seat;
    if (crowd === "throng") element.textContent = ""; // too small to read; the list of players has their spaces
    return element;
  });
  const label = make("span", dense || crowd === "crowd" ? "for-ears" : "number", number || word("start"));
  const element = make("li", `space look-${look} ${crowd}`, label, forEars(`, ${scene.space_names[look]}${names}`), sign(look), make("span", "pieces", ...pieces));
  element.dataset.number = number;
  return element;
}

function spaces(scene, many) {
  const numbers = shownSpaces(scene);
  const extra = numbers[0] === 0 ? START_WIDTH - 1 : 0;
  const places = numbers.length + extra;
  const [mostRows, mostColumns] = many ? [4, 16] : [3, 21];
  const columns = Math.ceil(places / Math.min(mostRows, Math.ceil(places / mostColumns)));
  return numbers.map((number, index) => {
    const element = space(scene, number, columns > mostColumns);
    const place = index + extra;
    const [row, along] = [Math.floor(place / columns), place % columns];
    element.style.setProperty("--row", row + 1);
    element.style.setProperty("--column", number === 0 ? `1 / span ${START_WIDTH}` : row % 2 ? columns - along : along + 1);
    if (place < places - 1) element.dataset.next = along === columns - 1 ? "down" : row % 2 ? "left" : "right";
    return element;
  });
}

function legend(scene) {
  const looks = Object.keys(SIGNS).filter((look) => scene.board.includes(look));
  return looks.map((look) => make("li", "", make("span", `key look-${look}`, sign(look)), scene.space_names[look]));
}

const between = (from, to) => Array.from({ length: Math.abs(to - from) }, (_, n) => from + n * Math.sign(to - from));

// The piece is already on its new space, and is shown hopping there from the old.
function walk(seat, numbers) {
  const walker = byId("board").querySelector(`[data-seat="${seat}"]`);
  const end = walker.getBoundingClientRect();
  const stops = numbers.map((number) => byId("board").querySelector(`[data-number="${number}"]`)).filter(Boolean);
  const frames = stops.flatMap((stop) => {
    const { left, width, bottom } = stop.getBoundingClientRect();
    const at = `translate(${left + (width - end.width) / 2 - end.left}px, ${bottom - end.bottom}px)`;
    return [{ transform: `${at} scale(1.2)` }, { transform: `${at} scale(1.6)` }];
  });
  walker.animate([...frames, { transform: "translate(0, 0) scale(1)" }], Math.min(LONGEST_WALK_MS, STEP_MS * stops.length));
}

export function drawBoard(scene, many, before) {
  const { board, space_names: names, players, roll } = scene;
  redraw("board", [board, names, many, players.map(({ name, standing }) => [name, standing])], () => spaces(scene, many));
  redraw("legend", [board, names], () => legend(scene));
  if (byId("track").hidden || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  players.forEach(({ name, standing }, seat) => {
    const was = before.find((player) => player.name === name);
    const via = roll && roll.name === name && roll.via ? roll.via : standing;
    if (was && was.standing !== standing) walk(seat, [...between(was.standing, via), ...between(via, standing)]);
  });
}
