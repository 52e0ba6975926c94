// The device's light or dark theme, until the button says otherwise.

import { byId } from "./dom.js";
import { recall, remember } from "./memory.js";

const device = matchMedia("(prefers-color-scheme: dark)");
const isDark = () => (recall("theme") ? recall("theme") === "dark" : device.matches);

function apply() {
  document.documentElement.dataset.theme = isDark() ? "dark" : "light";
  byId("dark").checked = isDark();
}

export function startTheme() {
  byId("dark").addEventListener("change", (event) => {
    remember("theme", event.target.checked ? "dark" : "light");
    apply();
  });
  device.addEventListener("change", apply);
  apply();
}
