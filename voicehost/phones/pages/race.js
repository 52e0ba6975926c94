// The widget for a race: a buzzer, above the card that is raced for.

import { byId } from "./dom.js";

const DOUBLE_TAP_MS = 700; // the buzzer may appear under a finger that is still tapping its answer

export function startRace(pad, send, drawPad) {
  const buzzer = byId("buzzer");
  let tapping = 0;
  byId("card").addEventListener("click", (event) => {
    if (!event.detail) return; // a key
    clearTimeout(tapping);
    tapping = setTimeout(() => {
      tapping = 0;
      drawPad();
    }, DOUBLE_TAP_MS);
  });
  buzzer.addEventListener("click", () => tapping || send({ type: "buzz", ticket: pad.scene.card.ticket }));
  return function draw() {
    const wasHidden = buzzer.hidden;
    buzzer.hidden = !(pad.scene.seat && pad.scene.seat.may_buzz) || pad.closed;
    buzzer.setAttribute("aria-disabled", !pad.online || tapping > 0);
    // A race leaves no time to look for the buzzer, least of all with a screen reader.
    if (wasHidden && !buzzer.hidden && document.activeElement !== byId("line")) buzzer.focus();
  };
}
