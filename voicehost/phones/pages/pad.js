// A player's phone: taking a seat, the scores and the settings.

import { startChoosing } from "./choosing.js";
import { byId, make, redraw, write } from "./dom.js";
import { startHistory } from "./history.js";
import { startLink } from "./link.js";
import { recall, remember } from "./memory.js";
import { tellNews } from "./news.js";
import { piece, playerRows } from "./players.js";
import { startRace } from "./race.js";
import { startTalking } from "./talking.js";
import { startTheme } from "./theme.js";
import { word } from "./wording.js";

// Buttons wait this long whenever they move, so that a late or doubled tap presses nothing new.
const SETTLING_MS = 500;

const pad = {
  scene: null,
  seats: [],
  asleep: [],
  chosen: false,
  online: false,
  closed: false,
  settled: true,
  settle,
  discreet: recall("privacy") === "on",
};
let settling = 0;

function seatButton({ name, taken }) {
  const seat = pad.scene.players.findIndex((player) => player.name === name);
  const button = make(
    "button",
    "seat",
    seat >= 0 && piece(pad.scene.players, seat),
    make("span", "text", name),
    taken && make("span", "tag", ` ${word("taken")}`),
    pad.asleep.includes(name) && make("span", "tag", ` ${word("asleep")}`),
  );
  button.setAttribute("aria-disabled", taken);
  button.addEventListener("click", () => taken || send({ type: "sit", name }));
  return button;
}

function settle() {
  pad.settled = false;
  clearTimeout(settling);
  settling = setTimeout(() => {
    pad.settled = true;
    draw();
  }, SETTLING_MS);
}

function statusOf({ status, seat }) {
  if (pad.closed) return word("closed");
  if (seat) return isChanging() ? word("changing") : seat.prompt || status;
  return pad.seats.some((each) => !each.taken) ? word("who-are-you") : word("no-seats");
}

function draw() {
  if (!pad.scene) return;
  const { title, status, seat, players, board, stage } = pad.scene;
  const playing = seat && !pad.closed;
  const arriving = !seat && !pad.closed;
  document.title = `${seat ? seat.name : word("pad")} · ${title}`;
  document.body.classList.toggle("discreet", pad.discreet);
  write("title", title);
  const names = players.map((player) => player.name); // a piece's colour and letters depend on them all
  const place = seat ? names.indexOf(seat.name) : -1;
  redraw("me", [place, names], () => (place < 0 ? [] : [piece(players, place), make("bdi", "", seat.name)]));
  redraw("seats", [pad.seats, pad.asleep, names], () => pad.seats.map(seatButton));
  redraw("players", [players, board.length, stage], () => playerRows(pad.scene));
  const goal = board.length ? word("race-to", { space: board.length - 1 }) : word("scores");
  write("scores-heading", stage === "lobby" ? word("players") : goal);
  write("result", seat && seat.result ? word("last-result", { result: seat.result }) : "");

  byId("seats").hidden = !arriving || !pad.seats.length;
  byId("seats").classList.toggle("full", pad.seats.every((each) => each.taken));
  byId("arriving").hidden = !arriving;
  byId("scores").hidden = !seat;
  for (const id of ["leave", "saying", "menus"]) byId(id).hidden = !playing;
  byId("card").hidden = !(playing && pad.scene.card);
  if (playing) {
    drawTalking();
    tellNews(pad.scene, goal);
  } else {
    byId("replies").hidden = true;
    write("question", arriving ? status : "");
  }
  drawCard();
  write("status", statusOf(pad.scene));
  drawBuzzer();
}

function onUpdate(update) {
  pad.online = update.type !== "lost";
  if (update.type === "seated" || update.type === "unseated") {
    remember("token", update.token || "");
    write("note", update.token ? "" : word("unseated"));
  }
  if (update.type === "note") {
    write("note", update.text);
    giveBack();
  }
  if (update.type === "talk") drawHistory(update);
  if (update.type === "closed") pad.closed = true;
  if (update.type === "scene") {
    const { scene, seats = [], asleep = [], chosen } = update;
    Object.assign(pad, { scene, seats, asleep, chosen, closed: false });
  }
  draw();
}

startTheme();
const send = startLink("pad", onUpdate);
const { drawCard, isChanging } = startChoosing(pad, send, draw);
const { drawTalking, giveBack } = startTalking(pad, send);
const drawBuzzer = startRace(pad, send, draw);
const drawHistory = startHistory();

byId("arriving").addEventListener("submit", (event) => {
  event.preventDefault();
  write("note", "");
  send({ type: "arrive", name: byId("name").value });
});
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
