// Reading the file that the admin chose. Each refusal belongs at the chooser's field.

import { h } from "../../shared/dom.js";
import { say } from "../core/language.js";
import { FieldError } from "./refusals.js";

/** @param {string} name @param {string} [accept] */
export const fileChooser = (name, accept = ".json,application/json") =>
  h("input", { type: "file", name, accept, required: true });

/** @param {HTMLInputElement} chooser @param {number} [maxKb] */
export async function readText({ name, files }, maxKb = Infinity) {
  const file = files?.[0];
  if (file && file.size > maxKb * 1024)
    throw new FieldError(name, say(`The file is over ${maxKb} KB.`, `Dosya en çok ${maxKb} KB olabilir.`));
  // A browser refuses to read a file that was changed after it was chosen.
  const bytes = await file?.arrayBuffer().catch(() => undefined);
  if (!bytes)
    throw new FieldError(
      name,
      say("The file cannot be read. Choose it again.", "Dosya okunamıyor. Yeniden seçin."),
    );
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new FieldError(
      name,
      say(
        "The file is not UTF-8, so its letters would be garbled. Save it as UTF-8 and choose it again.",
        "Dosya UTF-8 değil; harfleri bozulurdu. UTF-8 olarak kaydedip yeniden seçin.",
      ),
    );
  }
}

/** Gives the text, since parsing would round large integers. @param {HTMLInputElement} chooser */
export async function readJsonText(chooser) {
  const text = await readText(chooser);
  try {
    JSON.parse(text);
  } catch (cause) {
    // The browser's own sentence is in English, so only its line is taken.
    const line = /line (\d+)/.exec(String(cause))?.[1];
    const where = line ? say(` See line ${line}.`, ` ${line}. satıra bakın.`) : "";
    throw new FieldError(chooser.name, say("The file is not JSON.", "Dosya JSON değil.") + where);
  }
  return text;
}

/** Stands for a text in a note that must stay small. @param {string} text */
export async function digestOf(text) {
  return new Uint8Array(await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text))).join();
}

/**
 * A request's body, of which some fields are JSON already.
 * @param {object} fields At least one.
 * @param {Record<string, string>} texts
 */
export function bodyWith(fields, texts) {
  const written = Object.entries(texts).map(([name, text]) => `"${name}":${text},`);
  return `{${written.join("")}${JSON.stringify(fields).slice(1)}`;
}
