// The locale's words, which the server makes into words.js. A key is always spelt out, so that a test can find it.

import words from "./words.js";

export const word = (key, fields = {}) => words[key].replace(/\{(\w+)\}/g, (_, name) => fields[name]);
