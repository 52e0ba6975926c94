// Talking to the host: a button for each reply and command, and a box for any line. All are sent as lines.

import { byId, make, redraw, write } from "./dom.js";
import { recall, remember } from "./memory.js";
import { word } from "./wording.js";

const TYPING_MS = 1500; // how often the host is told to keep waiting

export function startTalking(pad, send) {
  const box = byId("line");
  let begun = recall("begun"); // the moment at which the line in the box was begun
  let last = ""; // the box's last line, to be given back if it is refused
  let typedAt = 0;
  let offered = "";

  function say(line, moment, reply) {
    write("note", "");
    send({ type: "say", line, moment, reply });
  }

  function button(line, reply) {
    const element = make("button", "", line.replace(/^./u, (first) => first.toUpperCase()));
    element.addEventListener("click", () => {
      if (!pad.online || !pad.settled) return;
      last = "";
      say(line, pad.scene.seat.moment, reply);
      pad.settle();
      draw();
      const menu = element.closest("details");
      if (menu) menu.open = false;
      if (!reply) toTheTop();
    });
    return element;
  }

  function toTheTop() {
    byId("status").focus();
    scrollTo(0, 0);
  }

  function menu({ title, lines }) {
    const buttons = make("div", "buttons", ...lines.map((line) => button(line, false)));
    return title ? make("details", "", make("summary", "", title), buttons) : buttons;
  }

  function keep(text, moment) {
    if (box.value !== text) box.value = text;
    begun = text && moment;
    remember("line", text);
    remember("begun", begun);
  }

  box.value = recall("line");
  box.addEventListener("input", () => {
    keep(box.value, begun || pad.scene.seat.moment);
    if (Date.now() - typedAt < TYPING_MS) return;
    typedAt = Date.now();
    send({ type: "type" });
  });
  byId("saying").addEventListener("submit", (event) => {
    event.preventDefault();
    if (!pad.online || !box.value.trim()) return;
    last = box.value;
    say(last, begun || pad.scene.seat.moment, false);
    keep("", "");
    toTheTop();
  });

  function draw() {
    const { moment, prompt, question, replies, writes, menus } = pad.scene.seat;
    // Two questions running may have the same buttons, and a finger may be on its way to the first.
    const offer = replies.length ? String([moment, replies]) : "";
    const isNew = offer !== offered;
    offered = offer;
    if (isNew) pad.settle();
    write("question", question === prompt ? "" : question);
    write("line-label", writes ? word("your-reply") : word("say-anything"));
    redraw("replies", replies, () => replies.map((line) => button(line, true)));
    redraw("menus", menus, () => menus.map(menu));
    byId("replies").hidden = !replies.length;
    byId("game").classList.toggle("writing", writes);
    for (const each of document.querySelectorAll("#replies button, #menus button")) {
      each.setAttribute("aria-disabled", !pad.online || !pad.settled);
    }
    const busy = document.activeElement === box || document.querySelector("#menus [open]");
    if (isNew && offer && !busy) byId("replies").scrollIntoView({ block: "nearest" });
  }

  function giveBack() {
    if (!box.value && !pad.discreet) keep(last, "");
  }

  return { drawTalking: draw, giveBack };
}
