// Taking in a level that was made in another editor.

import { ApiError, get, hasCode, mayHaveLanded, send } from "../core/api.js";
import { createOnce } from "../core/attempts.js";
import { h } from "../../shared/dom.js";
import { draft } from "../core/drafts.js";
import { say } from "../core/language.js";
import { DIFFICULTIES, NAMES, named, shortId } from "../core/names.js";
import { go, withQuery } from "../core/router.js";
import { field, select } from "../ui/controls.js";
import { formDialog } from "../ui/dialog.js";
import { digestOf, fileChooser, readText } from "../ui/files.js";
import { FieldError, Question } from "../ui/refusals.js";
import { levelExists } from "./level-requests.js";

const DRAFT = "import";
/** The server's limit. It may hang up on a larger body, which would look like a lost reply. */
const MAX_KB = 256;

export function importDialog() {
  let id = "";
  const chooser = fileChooser("file", ".ipuz,.json");

  /** @param {import("../ui/form.js").Values} values */
  async function submit({ difficulty }) {
    const text = await readText(chooser, MAX_KB);
    const digest = await digestOf(text);
    /** @type {{ level: Level }} */
    const { level } = await createOnce(
      DRAFT,
      { difficulty, digest },
      (id) => sendImport(id, difficulty, text),
      // The server itself refuses a grid that it has.
      async (id, earlier) => (earlier.digest === digest ? undefined : earlierImport(id)),
    ).catch(explain);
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

/** @param {string} id @returns {Promise<import("../core/attempts.js").Made | undefined>} */
async function earlierImport(id) {
  if (!(await levelExists(id))) return undefined;
  const stays = say("It stays as a level until it is rejected.", "Reddedilmedikçe bulmaca olarak kalır.");
  return { name: shortId(id), points: [stays], address: `#/review/${id}` };
}

/** The ids of imports that got no reply. They outlive the dialog's draft. */
const unanswered = draft("imports-unanswered");
/** @returns {string[]} */
const unansweredIds = () => unanswered.read() ?? [];

/** @param {string} id @param {string} difficulty @param {string} text */
async function sendImport(id, difficulty, text) {
  const others = unansweredIds().filter((other) => other !== id);
  unanswered.write([...others, id]);
  const reply = await send("POST", withQuery("/levels", { id, difficulty }), text);
  unanswered.write(others);
  return reply;
}

/** @param {Level} level */
function importedEarlier({ id, difficulty }) {
  return new Question(
    say(
      `Your first import of this grid was saved, as ${NAMES[difficulty]}. This one changed nothing.`,
      `Bu karenin ilk aktarımı ${NAMES[difficulty]} olarak kaydedilmiş. Bu aktarım bir şey değiştirmedi.`,
    ),
    [],
    [h("a", { href: `#/review/${id}` }, say(`Open level ${shortId(id)}`, `Bulmacayı aç: ${shortId(id)}`))],
  );
}

/** @param {Error} error @returns {Promise<never>} */
async function explain(error) {
  // Only the refusal's sentence names the level.
  const own = hasCode(error, "grid_exists") && unansweredIds().find((id) => error.message.includes(id));
  if (own) throw importedEarlier((await get(`/levels/${own}`)).level);
  throw error instanceof ApiError && !mayHaveLanded(error) ? new FieldError("file", error.message) : error;
}
