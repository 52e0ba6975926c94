// A player's phone: taking a seat, the buzzer, the scores and the settings.

import { startChoosing } from "./choosing.js";
import { byId, make, redraw, write } from "./dom.js";
import { startLink } from "./link.js";
import { recall, remember } from "./memory.js";
import { piece, playerRows } from "./players.js";
import { startTheme } from "./theme.js";

const pad = { scene: null, seats: [], chosen: false, online: false, discreet: recall("privacy") === "on" };
let unseated = false;

const mayBuzz = () => pad.scene && pad.scene.seat && pad.scene.seat.may_buzz;

function seatButton({ name, taken }) {
  const seat = pad.scene.players.findIndex((player) => player.name === name);
  const button = make(
    "button",
    "seat",
    seat >= 0 && piece(pad.scene.players, seat),
    make("span", "text", name),
    taken && make("span", "tag", " taken"),
  );
  button.setAttribute("aria-disabled", taken);
  button.addEventListener("click", () => taken || send({ type: "sit", name }));
  return button;
}

function seatsStatus() {
  if (!pad.seats.length) return "You're in. Tell the host who is playing, then pick your name here.";
  if (pad.seats.every((seat) => seat.taken)) return "Every seat has a phone. Tell the host that you are joining.";
  return `${unseated ? "This phone no longer has a seat. " : ""}Who are you?`;
}

function draw() {
  if (!pad.scene) return;
  const { title, status, seat, card, players, board, stage } = pad.scene;
  document.title = `${seat ? seat.name : "Answer pad"} · ${title}`;
  document.body.classList.toggle("discreet", pad.discreet);
  write("title", title);
  write("status", seat ? seat.prompt || status : seatsStatus());
  const names = players.map((player) => player.name); // a piece's colour and letters depend on them all
  const place = seat ? names.indexOf(seat.name) : -1;
  redraw("me", [place, names], () => (place < 0 ? [] : [piece(players, place), make("bdi", "", seat.name)]));
  redraw("seats", [pad.seats, names], () => pad.seats.map(seatButton));
  redraw("players", [players, board.length, stage], () => playerRows(pad.scene));
  write("scores-heading", stage === "lobby" ? "Players" : board.length ? `Race to space ${board.length - 1}` : "Scores");

  byId("seats").hidden = !pad.seats.length;
  byId("scores").hidden = !seat;
  byId("leave").hidden = !seat;
  byId("buzzer").hidden = !mayBuzz();
  byId("buzzer").setAttribute("aria-disabled", !pad.online);
  byId("card").hidden = !(seat && card);
  if (seat && card) drawCard();
}

function onUpdate(update) {
  pad.online = update.type !== "lost";
  if (update.type === "seated" || update.type === "unseated") {
    remember("token", update.token || "");
    unseated = !update.token;
  }
  const couldBuzz = mayBuzz();
  if (update.type === "scene") Object.assign(pad, { scene: update.scene, seats: update.seats || [], chosen: update.chosen });
  draw();
  // A race leaves no time to look for the buzzer, least of all with a screen reader.
  if (mayBuzz() && !couldBuzz) byId("buzzer").focus();
}

startTheme();
const send = startLink("pad", onUpdate);
const drawCard = startChoosing(pad, send, draw);

byId("buzzer").addEventListener("click", () => send({ type: "buzz", ticket: pad.scene.card.ticket }));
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
