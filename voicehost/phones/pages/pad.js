// A player's phone: taking a seat, the scores and the settings.

import { startChoosing } from "./choosing.js";
import { byId, make, redraw, write } from "./dom.js";
import { startLink } from "./link.js";
import { recall, remember } from "./memory.js";
import { piece, playerRows } from "./players.js";
import { startRace } from "./race.js";
import { startTheme } from "./theme.js";
import { word } from "./wording.js";

const pad = { scene: null, seats: [], chosen: false, online: false, discreet: recall("privacy") === "on" };
let unseated = false;

function seatButton({ name, taken }) {
  const seat = pad.scene.players.findIndex((player) => player.name === name);
  const button = make(
    "button",
    "seat",
    seat >= 0 && piece(pad.scene.players, seat),
    make("span", "text", name),
    taken && make("span", "tag", ` ${word("taken")}`),
  );
  button.setAttribute("aria-disabled", taken);
  button.addEventListener("click", () => taken || send({ type: "sit", name }));
  return button;
}

function seatsStatus() {
  if (!pad.seats.length) return word("no-seats");
  if (pad.seats.every((seat) => seat.taken)) return word("all-taken");
  return unseated ? word("unseated") : word("who-are-you");
}

function draw() {
  if (!pad.scene) return;
  const { title, status, seat, card, players, board, stage } = pad.scene;
  document.title = `${seat ? seat.name : word("pad")} · ${title}`;
  document.body.classList.toggle("discreet", pad.discreet);
  write("title", title);
  write("status", seat ? seat.prompt || status : seatsStatus());
  const names = players.map((player) => player.name); // a piece's colour and letters depend on them all
  const place = seat ? names.indexOf(seat.name) : -1;
  redraw("me", [place, names], () => (place < 0 ? [] : [piece(players, place), make("bdi", "", seat.name)]));
  redraw("seats", [pad.seats, names], () => pad.seats.map(seatButton));
  redraw("players", [players, board.length, stage], () => playerRows(pad.scene));
  const goal = board.length ? word("race-to", { space: board.length - 1 }) : word("scores");
  write("scores-heading", stage === "lobby" ? word("players") : goal);

  byId("seats").hidden = !pad.seats.length;
  byId("scores").hidden = !seat;
  byId("leave").hidden = !seat;
  byId("card").hidden = !(seat && card);
  if (seat && card) drawCard();
  drawBuzzer();
}

function onUpdate(update) {
  pad.online = update.type !== "lost";
  if (update.type === "seated" || update.type === "unseated") {
    remember("token", update.token || "");
    unseated = !update.token;
  }
  if (update.type === "scene") Object.assign(pad, { scene: update.scene, seats: update.seats || [], chosen: update.chosen });
  draw();
}

startTheme();
const send = startLink("pad", onUpdate);
const drawCard = startChoosing(pad, send, draw);
const drawBuzzer = startRace(pad, send);

byId("leave").addEventListener("click", () => {
  if (!pad.online) return;
  send({ type: "leave" });
  remember("token", "");
});
byId("privacy").checked = pad.discreet;
byId("privacy").addEventListener("change", (event) => {
  pad.discreet = event.target.checked;
  remember("privacy", pad.discreet ? "on" : "");
  draw();
});
