// Putting approved levels at the end of a pack.

import { get, mayHaveLanded, send } from "../core/api.js";
import { fill, h } from "../../shared/dom.js";
import { say } from "../core/language.js";
import { named, shortId } from "../core/names.js";
import { checkbox, difficultyFilter, field, select } from "../ui/controls.js";
import { formDialog } from "../ui/dialog.js";
import { empty } from "../ui/feedback.js";
import { valuesOf } from "../ui/form.js";
import { levelInWords } from "../ui/level-picker.js";
import { FieldError, agreement } from "../ui/refusals.js";
import { pagedTable } from "../ui/table.js";
import { OFFLINE_MEANING } from "./forms.js";

export const ADD_LEVELS = say("Add approved levels", "Onaylı bulmaca ekle");

/** @param {Pack} pack @param {(saved: Pack) => void} done */
export function addLevelsDialog(pack, done) {
  const held = new Set(pack.levels.map(({ id }) => id));
  /** In the order of ticking, whatever the filter. @type {Set<string>} */
  const ticked = new Set();
  const [list, count] = [h("div", { class: "picker", "data-field": "add", tabindex: -1 }), h("small")];
  /** A solo level is ranked. @type {Audience[]} */
  const audiences = pack.offline ? ["pack"] : ["solo", "pack"];
  let saved = pack;
  /** The levels of requests that got no reply. @type {string[]} */
  const unanswered = [];
  const requireAgreed = agreement(
    say(
      "You have unticked these, but your earlier request added them. They stay until you remove them from the pack:",
      "Bunların işaretini kaldırdınız ama önceki isteğiniz onları eklemiş. Paketten çıkarana dek kalırlar:",
    ),
    say("Add the ticked ones", "Seçilenleri ekle"),
  );

  /** @param {Level} level */
  function tickBox(level) {
    const { id } = level;
    const onchange = () => {
      if (!ticked.delete(id)) ticked.add(id);
      fill(count, say(`Ticked: ${ticked.size}`, `Seçilen: ${ticked.size}`));
    };
    return checkbox(levelInWords(level), "", ticked.has(id) || held.has(id), {
      disabled: held.has(id),
      onchange,
    });
  }

  /** @param {import("../ui/form.js").Values} filter */
  function show({ audience, difficulty }) {
    /** @param {string} [cursor] */
    async function fetchPage(cursor) {
      /** @type {LevelPage} */
      const page = await get("/levels", { review_status: "approved", audience, difficulty, cursor });
      return { rows: page.levels, next: page.next_cursor };
    }
    /** @type {import("../ui/table.js").Column<Level>[]} */
    const columns = [
      { title: say("Level", "Bulmaca"), kind: "wide", cell: tickBox },
      { title: say("Score", "Puan"), kind: "minor", cell: (level) => level.computed_difficulty_score },
    ];
    fill(
      list,
      pagedTable(columns, fetchPage, empty(say("No approved level matches", "Uyan onaylı bulmaca yok"))),
    );
  }

  async function nameUnticked() {
    const unticked = unanswered.filter((id) => !ticked.has(id));
    if (unticked.length === 0) return;
    /** @type {Pack} */
    const { levels } = await get(`/packs/${pack.id}`);
    const added = levels.flatMap(({ id }) => (id && unticked.includes(id) ? shortId(id) : []));
    if (added.length > 0) requireAgreed(added);
  }

  async function submit() {
    if (ticked.size === 0) throw new Error(say("Tick a level first.", "Önce bir bulmaca seçin."));
    await nameUnticked();
    // With no version: adding erases nobody's work, and a repeat adds nothing.
    saved = await send("PATCH", `/packs/${pack.id}`, { add: [...ticked] }).catch((error) => {
      if (!mayHaveLanded(error)) throw new FieldError("add", error.message);
      unanswered.push(...ticked);
      throw error;
    });
  }

  const narrowing = h(
    "div",
    {
      class: "fields",
      onchange: () => show(valuesOf(/** @type {HTMLFormElement} */ (narrowing.closest("form")))),
    },
    field(say("Audience", "Kitle"), select("audience", named(audiences))),
    difficultyFilter(),
  );
  show({ audience: audiences[0] });
  formDialog(
    ADD_LEVELS,
    { label: say("Add", "Ekle"), submit, done: () => done(saved) },
    pack.offline && h("p", { class: "notice" }, OFFLINE_MEANING),
    narrowing,
    list,
    count,
  );
}
