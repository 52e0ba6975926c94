// What this browser keeps: the join code, the seat's token and the settings.

const kept = new Map(); // all there is, where a browser forbids storage

export function recall(key) {
  try {
    const stored = localStorage.getItem(key);
    return stored === null ? kept.get(key) || "" : stored;
  } catch {
    return kept.get(key) || "";
  }
}

export function remember(key, value) {
  kept.set(key, value);
  try {
    localStorage.setItem(key, value);
  } catch {
    // It lasts until the page is reloaded.
  }
}
