// Writing a puzzle, or changing one.

import { get } from "../core/api.js";
import { unlessAbsent } from "../core/attempts.js";
import { h } from "../../shared/dom.js";
import { say } from "../core/language.js";
import { go } from "../core/router.js";
import { checkbox, field, input, pageHeader, select } from "../ui/controls.js";
import { editForm } from "../ui/edit-form.js";
import { toast } from "../ui/feedback.js";
import { agreement } from "../ui/refusals.js";
import { partsEditor } from "./parts.js";
import { PUZZLES } from "./resource.js";
import { dependents } from "./state.js";

/** @typedef {import("../core/merge.js").Fields} Fields */

/** Prefixes the name of a prerequisite's box. */
const AFTER = "after:";

/** @param {Puzzle} [puzzle] @param {string} [deletedId] Whose draft to go on with. */
export async function puzzleEditor(puzzle, deletedId) {
  /** @type {{ puzzles: PuzzleSummary[] }} */
  const { puzzles } = await get("/puzzles", { limit: 100 });
  const others = puzzles.filter(({ id }) => id !== puzzle?.id);
  /** @type {Part[]} */
  let parts = [];
  /** Prerequisites too old to have a box. @type {string[]} */
  let unlisted = [];

  /** @param {Fields} fields */
  function draw(fields) {
    parts = [...fields.parts];
    unlisted = fields.prerequisites.filter(
      (/** @type {string} */ id) => !others.some((other) => other.id === id),
    );
    const boxes = others.map(({ id, title }) =>
      checkbox(title, AFTER + id, fields.prerequisites.includes(id)),
    );
    return [
      h(
        "div",
        { class: "card stack" },
        settings(fields, puzzle),
        others.length > 0 &&
          h(
            "details",
            { "data-field": "prerequisites" },
            h("summary", {}, say("Puzzles to finish first", "Önce bitirilecek bilmeceler")),
            h("div", { class: "stack" }, boxes),
          ),
      ),
      !puzzle?.levelId && partsEditor(parts, puzzle?.begun ? puzzle.parts : undefined),
    ];
  }

  /** @param {import("../ui/form.js").Values} values */
  function read(values) {
    const ticked = others.map(({ id }) => id).filter((id) => values[AFTER + id]);
    return {
      title: values.title.trim(),
      language: values.language,
      matching: values.matching,
      minTeamSize: Number(values.minTeamSize),
      isTeamPuzzle: Boolean(values.isTeamPuzzle),
      dynamicScaling: Boolean(values.dynamicScaling),
      published: Boolean(values.published),
      prerequisites: [...unlisted, ...ticked],
      parts: [...parts],
    };
  }

  const requireAgreed = agreement(
    say("Not saved yet:", "Henüz kaydedilmedi:"),
    say("Unpublish it anyway", "Yine de yayından kaldır"),
  );
  const editor = editForm({
    resource: PUZZLES,
    draftName: `puzzle.${puzzle?.id ?? deletedId ?? "new"}`,
    existing: puzzle && { id: puzzle.id, stored: puzzle },
    draw,
    read,
    async check({ published }) {
      if (!puzzle?.published || published) return;
      const now = await PUZZLES.read(puzzle.id).catch(unlessAbsent);
      const affected = now ? dependents(now) : [];
      if (affected.length > 0) requireAgreed(affected);
    },
    cancel: () => go("#/puzzles"),
    done({ id }) {
      if (editor.isConnected) go(`#/puzzles/${id}`);
      else toast(say("The puzzle was saved.", "Bilmece kaydedildi."));
    },
  });
  return h(
    "div",
    { class: "stack narrow" },
    pageHeader(puzzle ? say("Edit the puzzle", "Bilmeceyi düzenle") : say("Write a puzzle", "Bilmece yaz")),
    deletedId &&
      h(
        "p",
        { class: "notice" },
        say(
          "This puzzle has been deleted. Save to add it again.",
          "Bu bilmece silinmiş. Yeniden eklemek için kaydedin.",
        ),
      ),
    editor,
  );
}

/** @param {Fields} fields @param {Puzzle} [puzzle] */
function settings(fields, puzzle) {
  /** A rule that a draft changed before play began stays open, to be put back. @param {keyof Puzzle} name */
  const rule = (name) => ({ disabled: puzzle?.begun && fields[name] === puzzle[name] });
  const matchings = { lenient: say("Lenient", "Esnek"), exact: say("Exact", "Birebir") };
  return [
    field(say("Title", "Başlık"), input("title", fields.title, { required: true, maxlength: 200 })),
    h(
      "div",
      { class: "pair" },
      field(
        say("Language of the answers", "Yanıtların dili"),
        select("language", { tr: "Türkçe", en: "English" }, fields.language, {
          disabled: rule("language").disabled || Boolean(puzzle?.levelId),
        }),
      ),
      field(
        say("Smallest team", "En küçük takım"),
        input("minTeamSize", fields.minTeamSize, {
          type: "number",
          min: 1,
          required: true,
          ...rule("minTeamSize"),
        }),
      ),
    ),
    !puzzle?.levelId &&
      field(
        say("Matching of answers", "Yanıt eşleştirme"),
        select("matching", matchings, fields.matching),
        say(
          "Lenient ignores spaces and punctuation between words: “gözbebeği” answers “göz bebeği”.",
          "Esnek eşleştirme sözcükler arasındaki boşluğa ve noktalamaya bakmaz: “gözbebeği”, “göz bebeği” sayılır.",
        ),
      ),
    checkbox(
      say("For teams (two parts or more)", "Takımlar için (en az iki bölüm)"),
      "isTeamPuzzle",
      fields.isTeamPuzzle,
      rule("isTeamPuzzle"),
    ),
    checkbox(
      say("Small teams get more hints and guesses", "Küçük takımlar daha çok ipucu ve tahmin alır"),
      "dynamicScaling",
      fields.dynamicScaling,
      rule("dynamicScaling"),
    ),
    checkbox(say("Published", "Yayında"), "published", fields.published),
  ];
}
