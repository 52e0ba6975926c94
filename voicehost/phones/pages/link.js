// The link to the host: the join form, reconnecting and heartbeats.

import { byId, rescueFocus, write } from "./dom.js";
import { recall, remember } from "./memory.js";
import { word } from "./wording.js";

const RETRY_MS = 1000;
const SILENCE_MS = 10000; // the host pings every four seconds
const WAKING_MS = 5000; // on waking, a link quiet for this long is taken for dead
const REFUSALS = {
  "no-code": "",
  "wrong-code": word("wrong-code"),
  wait: word("many-wrong-codes"),
  replaced: word("other-tab"),
};

// Returns a function that sends a message. Nothing is queued: a tap is sent now or never.
export function startLink(page, onUpdate) {
  let socket = null;
  let timer = 0;
  let heardAt = 0;
  let refused = false;
  let closed = false; // the host ended on purpose. It is still looked for, in case it is started again

  function send(message) {
    if (socket && socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
  }

  function hangUp() {
    clearTimeout(timer);
    if (socket) {
      socket.onopen = socket.onmessage = socket.onclose = null;
      socket.close();
    }
    socket = null;
  }

  function lost() {
    hangUp();
    if (!closed) write("trouble", page === "pad" ? word("lost-pad") : word("lost-display"));
    onUpdate({ type: "lost" });
    timer = setTimeout(connect, RETRY_MS);
  }

  function watch() {
    clearTimeout(timer);
    timer = setTimeout(lost, SILENCE_MS);
  }

  function refuse(why) {
    hangUp();
    refused = true;
    if (why === "wrong-code") remember("code", "");
    byId("game").hidden = true;
    byId("join").hidden = false;
    if (!byId("code").value) byId("code").value = recall("code");
    byId("code").setAttribute("aria-invalid", why === "wrong-code");
    write("refusal", REFUSALS[why]);
  }

  function receive(update) {
    heardAt = Date.now();
    watch();
    write("trouble", "");
    if (update.type === "ping") return send({ type: "pong" });
    if (update.type === "refused") return refuse(update.why);
    closed = update.type === "closed";
    const focused = document.activeElement;
    byId("join").hidden = true;
    byId("game").hidden = false;
    onUpdate(update);
    rescueFocus(focused, "status");
  }

  function connect() {
    hangUp();
    refused = false;
    socket = new WebSocket(`ws://${location.host}/link`);
    socket.onopen = () => send({ type: "join", page, code: recall("code"), token: page === "pad" ? recall("token") : "" });
    socket.onmessage = (event) => receive(JSON.parse(event.data));
    socket.onclose = lost;
    watch();
  }

  // The QR code carries the join code after a #.
  function open() {
    if (/^#\d{6}$/.test(location.hash)) {
      remember("code", location.hash.slice(1));
      history.replaceState(null, "", location.pathname);
    }
    connect();
  }

  byId("join").addEventListener("submit", (event) => {
    event.preventDefault();
    const code = byId("code").value.replace(/\D/g, "");
    write("refusal", code.length === 6 ? "" : word("short-code"));
    if (code.length !== 6) return;
    remember("code", code);
    connect();
  });
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && !refused && Date.now() - heardAt > WAKING_MS) connect();
  });
  addEventListener("hashchange", open);
  open();
  return send;
}
