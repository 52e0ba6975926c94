// The widget for a race: a buzzer, above the card that is raced for.

import { byId } from "./dom.js";

export function startRace(pad, send) {
  const buzzer = byId("buzzer");
  buzzer.addEventListener("click", () => send({ type: "buzz", ticket: pad.scene.card.ticket }));
  return function draw() {
    const wasHidden = buzzer.hidden;
    buzzer.hidden = !(pad.scene.seat && pad.scene.seat.may_buzz);
    buzzer.setAttribute("aria-disabled", !pad.online);
    // A race leaves no time to look for the buzzer, least of all with a screen reader.
    if (wasHidden && !buzzer.hidden) buzzer.focus();
  };
}
