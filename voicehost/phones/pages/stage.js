// The display's main panel: the card, its reveal, the die and the podium.

import { byId, forEars, forEyes, make, makeSvg, redraw } from "./dom.js";
import { piece } from "./players.js";
import { podium } from "./podium.js";
import { letter, widgetOf } from "./widgets.js";
import { word } from "./wording.js";

const PIPS = ["4", "08", "048", "0268", "02468", "023568"]; // each face's places in a grid of nine
const MOST_LETTERS = 45; // in all the names together, for guessers to be named beside their pieces
let seen = new Set();
let drawing = new Set();

// The card is drawn afresh for each line of a reveal, and only what is new in it turns over.
function turning(key, element) {
  drawing.add(key);
  element.classList.toggle("turning", !seen.has(key));
  return element;
}

function pieces(players, chosen, named) {
  const one = ({ name }, n) => make("span", "guesser", piece(players, n), named ? make("bdi", "", name) : forEars(`, ${name}`));
  return players.flatMap((player, n) => (chosen(player) ? [one(player, n)] : []));
}

function option(card, place) {
  const right = widgetOf(card).isRight(card, place);
  const tag = widgetOf(card).verdict(card, place);
  const tile = make(
    "li",
    `option hue-${place} ${right ? "right" : ""}`,
    letter(card, place),
    make("span", "text", card.options[place]),
    card.hints[place] && make("span", "hint", forEars(", "), card.hints[place]),
    tag && make("span", "tag", forEyes(make("span", "", "✓")), forEars(`, ${word("the-answer")}`)),
  );
  return turning(`${card.ticket} ${place} ${right}`, tile);
}

// One heading of a ranking: the leader's name for it, and under that who guessed which.
function column({ card, players }, place) {
  const named = players.map((player) => player.name).join("").length <= MOST_LETTERS;
  const truth = card.answer[place];
  const heading = make("h3", "heading", card.headings[place]);
  if (truth < 0) return make("li", `column hue-${place}`, heading, make("p", "truth down", "?"));
  const guesses = [truth, ...card.answer.keys()].filter((name, n, all) => all.indexOf(name) === n).map((name) => {
    const who = pieces(players, (p) => p.name !== card.leader && p.choice && p.choice[place] === name, named);
    const label = make("span", "guessed", `${name === truth ? "✓" : "✗"} ${card.options[name]}`);
    const row = make("li", `guess ${name === truth ? "hit" : ""}`, label, ...who);
    return who.length > 0 && turning(`${card.ticket} guess ${place} ${name}`, row);
  });
  const tile = turning(`${card.ticket} truth ${place}`, make("p", "truth", make("span", "text", card.options[truth])));
  return make("li", `column hue-${place}`, heading, tile, make("ul", "guesses", ...guesses));
}

function cardParts(scene, many) {
  const { card, stage, headings, status, roll } = scene;
  if (stage === "over") return podium(scene, turning);
  if (!card) {
    const tiles = headings.map((heading, n) => turning(heading, make("li", `truth hue-${n}`, make("span", "text", heading))));
    return [forEyes(make("p", "banner", status)), tiles.length > 0 && make("ol", "columns", ...tiles)];
  }
  const kind = make("h2", "kind", card.kind);
  if (card.headings.length && card.answer.length) {
    return [kind, make("ol", "columns", ...card.headings.map((_, place) => column(scene, place)))];
  }
  const clue = widgetOf(card).clue(card);
  const alone = card.answer.length && (roll || (many && card.reason)); // the wrong options make room
  const places = [...card.options.keys()].filter((place) => !alone || card.answer.includes(place));
  return [
    kind,
    clue && make("p", "clue", clue),
    make("ol", `options ${card.headings.length ? "names" : ""} ${alone ? "alone" : ""}`, ...places.map((place) => option(card, place))),
    card.reason && make("p", "reason", card.reason),
  ];
}

function die({ name, pips, colour, label }) {
  const dots = [...(PIPS[pips - 1] || "")].map((n) => makeSvg("circle", { cx: 5 + (n % 3) * 5, cy: 5 + Math.floor(n / 3) * 5, r: 1.8 }));
  const spot = colour ? [makeSvg("circle", { cx: 10, cy: 10, r: 6, fill: colour })] : [];
  const face = makeSvg("svg", { viewBox: "0 0 20 20", class: "die" }, makeSvg("rect", { x: 0.4, y: 0.4, width: 19.2, height: 19.2, rx: 4 }), ...dots, ...spot);
  return [forEyes(face), make("p", "text", word("rolls", { name, face: label || pips }))];
}

export function drawStage(scene, many) {
  const { card, stage, players, roll, headings, awards, status } = scene;
  const who = players.map((p) => [p.name, p.choice, stage === "over" && [p.standing, p.status]]);
  const bare = !card && stage !== "over";
  redraw("card", [card, stage === "over", who, Boolean(roll), many, headings, awards, bare && status], () => {
    drawing = new Set();
    const parts = cardParts(scene, many);
    seen = drawing;
    return parts;
  });
  redraw("roll", roll, () => (roll ? die(roll) : []));
  byId("status").classList.toggle("for-ears", bare); // the banner has it
}
