// The table display: the card, the standings, captions and the way to join.

import { boardSpaces, legend } from "./board.js";
import { byId, fill, forEars, make, makeSvg, redraw, write } from "./dom.js";
import { startLink } from "./link.js";
import { piece, playerRows } from "./players.js";
import { startTheme } from "./theme.js";
import { letter, widgetOf } from "./widgets.js";
import { word } from "./wording.js";

const SMALLEST_FIT = 0.35; // an option is then about 16 px on a laptop; below this the page scrolls instead
const SMALLEST_WHOLE_WORDS = 0.6; // below this a long word is broken instead
const ONE_COLUMN = 6; // players; more are listed in two
const FIT_STEP = 0.05;
const wide = matchMedia("(min-width: 56em) and (min-height: 32em)"); // as in display.css

const tooFull = (panel) => wide.matches && panel.scrollHeight > panel.clientHeight + 1;

function breaksAWord(panel) {
  if (!wide.matches) return false;
  panel.classList.add("whole-words");
  const spills = [...panel.querySelectorAll(".text, .name")].some((text) => text.scrollWidth > text.clientWidth);
  panel.classList.remove("whole-words");
  return spills;
}

function option(card, place) {
  const right = widgetOf(card).isRight(card, place);
  const tag = widgetOf(card).verdict(card, place);
  return make(
    "li",
    `option hue-${place} ${right ? "right" : ""}`,
    letter(card, place),
    make("span", "text", card.options[place]),
    card.hints[place] && make("span", "hint", forEars(", "), card.hints[place]),
    tag && make("span", "tag", forEars(", "), tag),
  );
}

function cardParts({ card, players, stage }) {
  if (stage === "over") {
    const winners = players.flatMap((player, seat) =>
      player.status === "winner" ? [make("li", "", piece(players, seat), make("bdi", "", player.name))] : [],
    );
    const heading = winners.length > 1 ? word("the-winners") : word("the-winner");
    return winners.length ? [make("h2", "kind", heading), make("ul", "winners", ...winners)] : [];
  }
  if (!card) return [];
  const clue = widgetOf(card).clue(card);
  return [
    make("h2", "kind", card.kind),
    clue && make("p", "clue", clue),
    make("ol", `options ${card.headings.length ? "names" : ""}`, ...card.options.map((_, place) => option(card, place))),
    card.reason && make("p", "reason", card.reason),
  ];
}

function drawScene(scene) {
  const { title, stage, players, board } = scene;
  document.title = `${word("display")} · ${title}`;
  byId("game").dataset.stage = stage;
  write("title", title);
  write("status", scene.status);
  write("scores-heading", stage === "lobby" || board.length ? word("players") : word("scores"));
  redraw("card", [scene.card, stage === "over" && players], () => cardParts(scene));
  redraw("players", [players, board.length, stage], () => playerRows(scene));
  redraw("board", [board, scene.space_names, players.map(({ name, standing }) => [name, standing])], () => boardSpaces(scene));
  redraw("legend", [board, scene.space_names], () => legend(scene));
  byId("track").hidden = !board.length || stage === "lobby";
  byId("game").classList.toggle("with-board", !byId("track").hidden);
  byId("game").classList.toggle("many", players.length > ONE_COLUMN);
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
  log.classList.remove("overfull");
  while (log.children.length > (tooFull(log) ? 1 : captions.length)) log.firstChild.remove();
  byId("ear").hidden = false;
  byId("ear").classList.toggle("on", listening);
  write("listening", listening ? word("listening") : word("not-listening"));
}

// Nobody scrolls a television: each panel's type is as large as fits.
function fit() {
  for (const id of ["captions", "stage", "scores"]) {
    const panel = byId(id);
    panel.classList.remove("overfull");
    panel.style.setProperty("--fit", 1);
    const tooLarge = (size) => tooFull(panel) || (size > SMALLEST_WHOLE_WORDS && breaksAWord(panel));
    for (let size = 1; size > SMALLEST_FIT && tooLarge(size); size -= FIT_STEP) {
      panel.style.setProperty("--fit", size - FIT_STEP);
    }
    panel.classList.toggle("overfull", tooFull(panel));
  }
}

function onUpdate(update) {
  if (update.type === "welcome") drawInvitation(update);
  if (update.type === "talk") drawTalk(update);
  if (update.type === "lost") byId("ear").hidden = true;
  if (update.type === "scene") drawScene(update.scene);
  fit();
}

startTheme();
startLink("display", onUpdate);
addEventListener("resize", fit);
