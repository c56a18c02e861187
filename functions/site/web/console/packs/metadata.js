// A pack's metadata, which is typed as JSON.

import { say } from "../core/language.js";
import { field, textArea } from "../ui/controls.js";
import { FieldError } from "../ui/refusals.js";

/** @param {string} [text] */
export const metadataField = (text) =>
  field(
    say("Metadata (JSON)", "Üst veri (JSON)"),
    textArea("metadata", text, { class: "id", spellcheck: "false", placeholder: `{"icon": "sun"}` }),
    say("For the app. Kare does not read it.", "Uygulama içindir. Kare onu okumaz."),
  );

/** @param {unknown} value @returns {value is object} */
const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** @param {string} text */
export function parseMetadata(text) {
  let [metadata, isRounded] = [undefined, false];
  try {
    metadata = JSON.parse(text.trim() || "{}", (_, value) => {
      isRounded ||= typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER;
      return value;
    });
  } catch {
    // Refused below, in the page's language.
  }
  if (!isObject(metadata))
    throw new FieldError(
      "metadata",
      say(`Write a JSON object, such as {"icon": "sun"}.`, `{"icon": "sun"} gibi bir JSON nesnesi yazın.`),
    );
  if (isRounded)
    throw new FieldError(
      "metadata",
      say(
        "A number this large would be rounded. Put it in quotes.",
        "Bu kadar büyük bir sayı yuvarlanır. Tırnak içinde yazın.",
      ),
    );
  return metadata;
}

/** With its keys in order, so that equal metadata is equal text. @param {object} metadata */
export function metadataText(metadata) {
  /** @param {string} _ @param {unknown} value */
  const sorted = (_, value) =>
    isObject(value)
      ? Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)))
      : value;
  return Object.keys(metadata).length > 0 ? JSON.stringify(metadata, sorted, 2) : "";
}

/** What is not yet JSON stays as typed. @param {string} text */
export function tidyMetadata(text) {
  try {
    return metadataText(parseMetadata(text));
  } catch {
    return text;
  }
}
