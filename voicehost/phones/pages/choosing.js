// A pad's card: four answers, or three names ranked by taps.

import { byId, fill, forEars, make, redraw, write } from "./dom.js";
import { letter } from "./letter.js";

// Buttons wait this long whenever they move, so that a late or doubled tap presses nothing new.
const SETTLING_MS = 500;

// `pad` holds the scene, whether a choice is locked, whether the link is up and whether to be private.
export function startChoosing(pad, send, drawPad) {
  let ticket = null;
  let settled = false;
  let settling = 0;
  let draft = []; // a name for each heading so far, not yet locked
  let sent = null; // a choice that the host, perhaps in mid-sentence, has yet to confirm
  let peeking = false;

  const ranking = () => pad.scene.card.headings.length > 0;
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
    if (pad.discreet || ranking()) byId("status").focus();
    drawPad();
  }

  function tap(place) {
    if (!mayTap()) return;
    if (!ranking()) return lock([place]);
    if (draft.includes(place)) {
      if (draft.length < 3) write("step", `That name is placed. ${pad.scene.card.headings[draft.length]}: tap another.`);
      return;
    }
    draft.push(place);
    if (draft.length === 2) draft.push(3 - draft[0] - draft[1]); // the last name is all that is left
    drawPad();
    if (pad.discreet) byId("step").focus();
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

  function tags(card, place, mine) {
    if (!ranking()) {
      const right = card.answer.includes(place);
      if (right) return [mine.includes(place) ? "✓ Your choice is right" : "✓ The answer"];
      return [mine.includes(place) && `${revealed() ? "✗" : "●"} Your choice`];
    }
    const [own, rollers] = [mine, card.answer].map((names) => card.headings[names.indexOf(place)]);
    if (!revealed()) return [own];
    const roller = pad.scene.players.filter((player) => player.leads).map((player) => player.name)[0];
    if (roller === pad.scene.seat.name) return [rollers];
    return [`${roller || pad.scene.leader_title.replace(/^./u, (first) => first.toUpperCase())}: ${rollers}`, own && `${own === rollers ? "✓" : "✗"} You: ${own}`];
  }

  function step(card, seat) {
    if (revealed()) return "";
    if (draft.length === 3) {
      const said = card.headings.map((heading, n) => `${heading}: ${card.options[draft[n]]}.`).join(" ");
      return `${veiled() ? "All three are placed." : said} Lock it in?`;
    }
    if (sent && !draft.length) return "Sent to the host…";
    if (ranking() && seat.may_choose && (draft.length || !pad.chosen)) {
      return `${card.headings[draft.length]}: tap a name.`;
    }
    if (!pad.chosen) return "";
    if (veiled()) return "Locked in, and hidden.";
    if (seat.choice === null) return "Locked in earlier, or elsewhere.";
    return seat.choice.length ? "" : "You passed.";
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
    write("clue", ranking() ? card.headings.join(", ") : card.clue);
    write("reason", card.reason);
    write("step", step(card, seat));
    redraw("options", [ticket, card.options], () => card.options.map((_, place) => option(card, place)));
    const hinted = card.options.map((name, n) => [name, card.hints[n]]).filter(([, hint]) => hint);
    redraw("hints", hinted, () => hinted.flatMap(([name, hint]) => [make("dt", "", name), make("dd", "", hint)]));

    const mine = veiled() ? [] : draft.length ? draft : sent || seat.choice || [];
    [...byId("options").children].forEach((button, place) => {
      const shown = tags(card, place, mine).filter(Boolean);
      fill(button.querySelector(".tags"), ...shown.map((tag) => make("span", "tag", forEars(", "), tag)));
      button.classList.toggle("mine", mine.includes(place) && !revealed());
      button.classList.toggle("right", !ranking() && card.answer.includes(place));
      button.setAttribute("aria-disabled", !mayTap());
    });
    byId("options").classList.toggle("closed", !seat.may_choose);
    byId("hinting").hidden = !hinted.length;
    byId("lock").hidden = draft.length < 3;
    byId("again").hidden = !draft.length;
    byId("pass").hidden = !seat.may_choose || draft.length > 0;
    byId("peek").hidden = !pad.discreet || revealed() || !(draft.length || seat.choice);
    write("peek", peeking ? "Hide my choice" : "Show my choice");
    for (const id of ["lock", "pass"]) byId(id).setAttribute("aria-disabled", !mayTap());
  }

  byId("lock").addEventListener("click", () => mayTap() && draft.length === 3 && lock(draft));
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
