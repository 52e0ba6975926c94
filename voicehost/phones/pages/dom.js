// Building the pages. Text only ever becomes a text node, so no name or card can be markup.

export const byId = (id) => document.getElementById(id);

export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children.filter((child) => child || child === 0));
  return element;
}

export function makeSvg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

export function fill(element, ...children) {
  element.textContent = "";
  element.append(...children);
}

export const forEars = (text) => make("span", "for-ears", text);

export function forEyes(element) {
  element.setAttribute("aria-hidden", "true");
  return element;
}

// Setting the same text again would make a screen reader repeat a live region.
export function write(id, text) {
  const element = byId(id);
  if (element.textContent !== text) element.textContent = text;
}

// Rebuild a part only when what it shows has changed, so that focus and a reader's place survive.
const drawn = new WeakMap();
export function redraw(id, state, children) {
  const element = byId(id);
  const key = JSON.stringify(state);
  if (drawn.get(element) === key) return;
  drawn.set(element, key);
  fill(element, ...children().filter(Boolean));
}

// Focus that was on something now gone would fall back to the top of the page.
export function rescueFocus(before, id) {
  const moved = ![before, document.body].includes(document.activeElement);
  if (!moved && before !== document.body && !before.getClientRects().length) byId(id).focus();
}
