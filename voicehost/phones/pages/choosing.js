// A pad's card, whatever its widget: locking a choice, passing, hints and privacy.

import { byId, fill, forEars, make, redraw, write } from "./dom.js";
import { recall, remember } from "./memory.js";
import { letter, widgetOf } from "./widgets.js";
import { word } from "./wording.js";

// `pad` holds the scene, whether a choice is locked, whether the link is up and whether to be private.
export function startChoosing(pad, send, drawPad) {
  // The draft is the taps so far, not yet locked. It outlasts a reload.
  let [ticket, draft] = JSON.parse(recall("draft") || "[null, []]");
  let sent = null; // a choice that the host, perhaps in mid-sentence, has yet to confirm
  let peeking = false;
  let changing = false; // a choice is locked, and another is being drafted

  const widget = () => widgetOf(pad.scene.card);
  const revealed = () => pad.scene.card.answer.length > 0;
  const mayTap = () => pad.online && pad.settled && pad.scene.seat.may_choose;
  const veiled = () => pad.discreet && !peeking && !revealed();

  function lock(choice) {
    send({ type: "tap", ticket, choice });
    if (widget().drafts) pad.settle(); // its buttons change places
    write("note", "");
    sent = choice;
    draft = [];
    peeking = false;
    // In privacy mode a focus ring or a scroll position would give the choice away.
    if (pad.discreet || widget().drafts) byId("status").focus();
    drawPad();
  }

  function redraft(places) {
    draft = places;
    peeking = false;
    drawPad();
    if (pad.discreet) byId("step").focus();
  }

  function tap(place) {
    if (mayTap()) widget().tap(place, { card: pad.scene.card, draft, lock, redraft });
  }

  function option(card, place) {
    const button = make(
      "button",
      `option hue-${place}`,
      letter(card, place),
      make("span", "words", make("span", "text", card.options[place]), make("span", "tags")),
    );
    button.addEventListener("click", () => tap(place));
    return button;
  }

  function step(card, seat) {
    if (revealed()) return "";
    const mine = draft.length ? draft : sent || seat.choice;
    const choice = peeking && mine && widget().said(card, mine);
    if (choice) return word("shown-choice", { choice });
    if (sent && !draft.length) return word("sent");
    const next = seat.may_choose && widget().step(card, draft, pad.chosen, veiled());
    if (next) return next;
    if (!pad.chosen) return "";
    if (veiled()) return word("locked-hidden");
    if (seat.choice === null) return word("locked-elsewhere");
    return seat.choice.length ? "" : word("passed");
  }

  function draw() {
    const { card, seat } = pad.scene;
    const open = seat && card && card.ticket === ticket && (seat.may_choose || pad.scene.stage === "paused");
    if (!open && changing) write("note", word("not-changed"));
    if (!open) draft = [];
    changing = draft.length > 0 && pad.chosen;
    if (!seat || !card) return;
    const isNew = card.ticket !== ticket;
    if (isNew) {
      [ticket, sent, peeking] = [card.ticket, null, false];
      pad.settle();
    }
    remember("draft", JSON.stringify([ticket, draft]));
    if (!seat.may_choose || !pad.online || String(seat.choice) === String(sent)) sent = null;
    write("kind", card.kind);
    write("clue", widget().clue(card));
    byId("options").setAttribute("aria-labelledby", widget().clue(card) ? "clue" : "kind");
    write("reason", card.reason);
    write("step", step(card, seat));
    redraw("options", [ticket, card.options], () => card.options.map((_, place) => option(card, place)));
    const hinted = card.options.map((name, n) => [name, card.hints[n]]).filter(([, hint]) => hint);
    redraw("hints", hinted, () => hinted.flatMap(([name, hint]) => [make("dt", "", name), make("dd", "", hint)]));

    const mine = veiled() ? [] : draft.length ? draft : sent || seat.choice || [];
    [...byId("options").children].forEach((button, place) => {
      const shown = widget().tags(pad.scene, place, mine).filter(Boolean);
      fill(button.querySelector(".tags"), ...shown.map((tag) => make("span", "tag", forEars(", "), tag)));
      button.classList.toggle("mine", mine.includes(place) && !revealed());
      button.classList.toggle("right", widget().isRight(card, place));
      button.setAttribute("aria-disabled", !mayTap());
    });
    byId("options").classList.toggle("closed", !seat.may_choose);
    byId("hinting").hidden = !hinted.length;
    byId("lock").hidden = draft.length < card.options.length;
    byId("again").hidden = !draft.length;
    byId("pass").hidden = !seat.may_choose || draft.length > 0;
    byId("peek").hidden = !pad.discreet || revealed() || !(draft.length || seat.choice);
    write("peek", peeking ? word("hide-choice") : word("show-choice"));
    byId("actions").classList.toggle("due", !byId("lock").hidden);
    for (const id of ["lock", "pass"]) byId(id).setAttribute("aria-disabled", !mayTap());
    if (isNew && seat.may_choose && document.activeElement !== byId("line")) byId("options").scrollIntoView({ block: "nearest" });
  }

  byId("lock").addEventListener("click", () => mayTap() && draft.length === pad.scene.card.options.length && lock(draft));
  byId("pass").addEventListener("click", () => mayTap() && lock([]));
  byId("again").addEventListener("click", () => {
    draft = [];
    pad.settle();
    drawPad();
    byId("step").focus();
  });
  byId("peek").addEventListener("click", () => {
    peeking = !peeking;
    drawPad();
    if (peeking) byId("step").scrollIntoView({ block: "nearest" });
  });
  return { drawCard: draw, isChanging: () => changing && pad.scene.seat.may_choose };
}
