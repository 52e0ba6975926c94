// The table display: the stage, the standings, the board, captions and the way to join.

import { drawBoard } from "./board.js";
import { byId, fill, make, makeSvg, redraw, write } from "./dom.js";
import { fit, tooFull } from "./fit.js";
import { startLink } from "./link.js";
import { playerRows } from "./players.js";
import { drawStage } from "./stage.js";
import { startTheme } from "./theme.js";
import { letter } from "./widgets.js";
import { word } from "./wording.js";

// A list with more players or longer names is wider, and takes the screen's whole height.
const FEW = 4;
const SHORT_NAME = 16;
let shown = null;

// Each row gains the letter that was chosen, and the points that it brought.
function standings(scene, before) {
  const { card, players, board } = scene;
  return playerRows(scene).map((row, n) => {
    const { name, choice, gained, standing } = players[n];
    const total = row.querySelector(".standing");
    if (choice && choice.length && !card.headings.length) total.before(make("span", `hue-${choice[0]} pick`, letter(card, choice[0])));
    if (gained && !board.length) total.before(make("span", "gained", `+${gained}`));
    row.classList.toggle("changed", before.some((was) => was.name === name && was.standing !== standing));
    row.classList.toggle("new", !before.some((was) => was.name === name));
    return row;
  });
}

function drawScene(scene) {
  const { title, stage, players, board } = scene;
  const many = players.length > FEW || players.some(({ name }) => name.length > SHORT_NAME);
  const before = shown ? shown.players : [];
  shown = scene;
  document.title = `${word("display")} · ${title}`;
  document.body.dataset.stage = stage;
  document.body.classList.toggle("many", many);
  write("title", title);
  write("status", scene.status);
  write("scores-heading", stage === "lobby" || board.length ? word("players") : word("scores"));
  write("progress", scene.progress);
  byId("track").hidden = !board.length || ["lobby", "over", "closed"].includes(stage);
  byId("invitation").hidden = stage === "closed";
  document.body.classList.toggle("with-board", !byId("track").hidden);
  drawStage(scene, many);
  redraw("players", [players, board.length, stage], () => standings(scene, before));
  drawBoard(scene, many, before);
  fit("stage", "scores", "captions");
}

// The winner stays up when the host has gone.
function drawClosed() {
  const status = word("closed");
  const bare = { stage: "closed", card: null, roll: null, headings: [], progress: "" };
  const players = shown.players.map((player) => ({ ...player, status: "", leads: false, choice: null, gained: 0 }));
  drawScene(shown.stage === "over" ? { ...shown, status } : { ...shown, ...bare, players, status });
  byId("invitation").hidden = byId("ear").hidden = true;
}

function drawInvitation({ address, code, qr }) {
  write("address", address);
  write("join-code", `${code.slice(0, 3)} ${code.slice(3)}`);
  const modules = qr.flatMap((row, y) => [...row].map((dark, x) => (dark === "1" ? `M${x} ${y}h1v1h-1z` : "")));
  const attributes = { viewBox: `0 0 ${qr.length} ${qr.length}`, role: "img", "aria-label": word("qr-code") };
  fill(byId("qr"), makeSvg("svg", attributes, makeSvg("path", { d: modules.join("") })));
  fill(byId("captions")); // a host started afresh numbers its captions afresh
}

// Captions are only ever appended, so that a screen reader says each once.
function drawTalk({ captions, listening }) {
  const log = byId("captions");
  const last = log.lastChild ? Number(log.lastChild.dataset.number) : 0;
  for (const { number, speaker, text } of captions.filter((caption) => caption.number > last)) {
    const line = make("p", "", speaker && make("b", "", make("bdi", "", speaker === "host" ? word("host") : speaker), ": "), text);
    line.dataset.number = number;
    log.append(line);
  }
  log.style.setProperty("--fit", 1);
  while (log.children.length > (tooFull(log) ? 1 : captions.length)) log.firstChild.remove();
  byId("ear").hidden = false;
  byId("ear").classList.toggle("on", listening);
  write("listening", listening ? word("listening") : word("not-listening"));
  fit("captions");
}

function onUpdate(update) {
  if (update.type === "welcome") drawInvitation(update);
  if (update.type === "talk") drawTalk(update);
  if (update.type === "lost") byId("ear").hidden = true;
  if (update.type === "scene") drawScene(update.scene);
  if (update.type === "closed") drawClosed();
}

startTheme();
startLink("display", onUpdate);
addEventListener("resize", () => fit("stage", "scores", "captions"));
