// A pad's card, whatever its widget: locking a choice, passing, hints and privacy.

import { byId, fill, forEars, make, redraw, write } from "./dom.js";
import { letter, widgetOf } from "./widgets.js";
import { word } from "./wording.js";

// Buttons wait this long whenever they move, so that a late or doubled tap presses nothing new.
const SETTLING_MS = 500;

// `pad` holds the scene, whether a choice is locked, whether the link is up and whether to be private.
export function startChoosing(pad, send, drawPad) {
  let ticket = null;
  let settled = false;
  let settling = 0;
  let draft = []; // the taps so far, not yet locked
  let sent = null; // a choice that the host, perhaps in mid-sentence, has yet to confirm
  let peeking = false;

  const widget = () => widgetOf(pad.scene.card);
  const revealed = () => pad.scene.card.answer.length > 0;
  const mayTap = () => pad.online && settled && pad.scene.seat.may_choose;
  const veiled = () => pad.discreet && !peeking && !revealed();

  function settle() {
    settled = false;
    clearTimeout(settling);
    settling = setTimeout(() => {
      settled = true;
      drawPad();
    }, SETTLING_MS);
  }

  function lock(choice) {
    send({ type: "tap", ticket, choice });
    settle();
    sent = choice;
    draft = [];
    peeking = false;
    // In privacy mode a focus ring or a scroll position would give the choice away.
    if (pad.discreet || widget().drafts) byId("status").focus();
    drawPad();
  }

  function redraft(places) {
    draft = places;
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
    if (card.ticket !== ticket) {
      [ticket, draft, sent, peeking] = [card.ticket, [], null, false];
      settle();
    }
    if (!seat.may_choose) draft = [];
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
    for (const id of ["lock", "pass"]) byId(id).setAttribute("aria-disabled", !mayTap());
  }

  byId("lock").addEventListener("click", () => mayTap() && draft.length === pad.scene.card.options.length && lock(draft));
  byId("pass").addEventListener("click", () => mayTap() && lock([]));
  byId("again").addEventListener("click", () => {
    draft = [];
    settle();
    drawPad();
    byId("step").focus();
  });
  byId("peek").addEventListener("click", () => {
    peeking = !peeking;
    drawPad();
  });
  return draw;
}
