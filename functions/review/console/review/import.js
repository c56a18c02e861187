// Taking in a level that was made in another editor.

import { ApiError, send } from "../core/api.js";
import { createOnce, mayHaveLanded } from "../core/attempts.js";
import { h } from "../core/dom.js";
import { say } from "../core/language.js";
import { DIFFICULTIES, named } from "../core/names.js";
import { go, withQuery } from "../core/router.js";
import { field, select } from "../ui/controls.js";
import { formDialog } from "../ui/dialog.js";
import { FieldError } from "../ui/refusals.js";

const DRAFT = "import";
/** The server's limit. It may hang up on a larger body, which would look like a lost reply. */
const MAX_KB = 256;

export function importDialog() {
  let id = "";
  const chooser = h("input", { type: "file", name: "file", accept: ".ipuz,.json", required: true });

  /** @param {import("../ui/form.js").Values} values */
  async function submit({ difficulty }) {
    const bytes = await readBytes(chooser);
    const text = utf8Text(bytes);
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes)).join();
    /** @type {{ level: Level }} */
    const { level } = await createOnce(
      DRAFT,
      { difficulty, digest },
      (id) => send("POST", withQuery("/levels", { id, difficulty }), text),
      // Nothing need be withdrawn: the server refuses a grid that it has, and another grid is another level.
      async () => {},
    ).catch(blameFile);
    id = level.id;
  }

  formDialog(
    say("Import an ipuz file", "ipuz dosyası içe aktar"),
    { label: say("Import", "İçe aktar"), draftName: DRAFT, submit, done: () => go(`#/review/${id}`) },
    field(
      say("File", "Dosya"),
      chooser,
      say("It becomes a pending level.", "Onay bekleyen bir bulmaca olarak eklenir."),
    ),
    field(
      say("Difficulty", "Zorluk"),
      select("difficulty", {
        "": say("The file’s own, or else medium", "Dosyadaki, yoksa orta"),
        ...named(DIFFICULTIES),
      }),
    ),
  );
}

/** @param {unknown} error @returns {never} */
function blameFile(error) {
  throw error instanceof ApiError && !mayHaveLanded(error) ? new FieldError("file", error.message) : error;
}

/** @param {HTMLInputElement} chooser */
async function readBytes(chooser) {
  const file = chooser.files?.[0];
  if (file && file.size > MAX_KB * 1024)
    throw new FieldError(
      "file",
      say(`The file is over ${MAX_KB} KB.`, `Dosya en çok ${MAX_KB} KB olabilir.`),
    );
  // A browser refuses to read a file that was changed after it was chosen.
  const bytes = await file?.arrayBuffer().catch(() => undefined);
  if (bytes) return bytes;
  throw new FieldError(
    "file",
    say("The file cannot be read. Choose it again.", "Dosya okunamıyor. Yeniden seçin."),
  );
}

/** @param {ArrayBuffer} bytes */
function utf8Text(bytes) {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new FieldError(
      "file",
      say(
        "The file is not UTF-8, so its letters would be garbled. Save it as UTF-8 and choose it again.",
        "Dosya UTF-8 değil; harfleri bozulurdu. UTF-8 olarak kaydedip yeniden seçin.",
      ),
    );
  }
}
