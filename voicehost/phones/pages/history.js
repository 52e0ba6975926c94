// A pad's captions. They are only ever appended, so that a reader keeps their place.

import { byId, fill, make } from "./dom.js";
import { recall, remember } from "./memory.js";
import { word } from "./wording.js";

const KEPT = 300;

export function startHistory() {
  const log = byId("captions");
  let following = true;
  const follow = () => following && log.scrollTo(0, log.scrollHeight);

  // A screen reader would otherwise talk over the host, in the host's own words.
  function announce(on) {
    byId("read-captions").checked = on;
    log.setAttribute("aria-live", on ? "polite" : "off");
    remember("read-captions", on ? "on" : "");
  }

  announce(recall("read-captions") === "on");
  byId("read-captions").addEventListener("change", (event) => announce(event.target.checked));
  byId("history").addEventListener("click", () => {
    byId("history").setAttribute("aria-expanded", log.classList.toggle("long"));
    following = true;
    follow();
  });

  return function draw({ captions, afresh }) {
    const reading = log.classList.contains("long") || document.activeElement === log;
    following = !reading || log.scrollHeight - log.scrollTop - log.clientHeight < 8;
    if (afresh) fill(log);
    for (const { speaker, text } of captions) {
      const name = speaker === "host" ? "" : speaker || word("someone");
      log.append(make("p", "", name && make("b", "", make("bdi", "", name), ": "), text));
    }
    while (log.children.length > KEPT) log.firstChild.remove();
    follow();
  };
}
