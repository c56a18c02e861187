// Answers as authors type them: plain text, or a regular expression between slashes.

import { say } from "../core/language.js";

export const PATTERN_HINT = say(
  "Put a regular expression between slashes: /19(23|24)/. Case never counts.",
  "Düzenli ifadeyi eğik çizgiler arasına yazın: /19(23|24)/. Büyük küçük harf fark etmez.",
);

/** JavaScript's flags are dropped: a pattern always ignores case, and meets the whole of one line. */
const PATTERN = /^\/(.+)\/[dgimsuvyıİ]*$/i;

/** A backslash in front keeps text that looks like a pattern as text. */
const withoutEscapes = (/** @type {string} */ text) => text.replace(/^\\+/, "");

/** @param {string} text @returns {Answer} */
export function readAnswer(text) {
  const regex = PATTERN.exec(text)?.[1];
  if (regex) return { regex };
  return PATTERN.test(withoutEscapes(text)) ? text.slice(1) : text;
}

/** @param {Answer} answer */
export function writeAnswer(answer) {
  if (typeof answer !== "string") return `/${answer.regex}/`;
  return PATTERN.test(withoutEscapes(answer)) ? `\\${answer}` : answer;
}
