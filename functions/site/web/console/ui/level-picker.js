// Choosing an approved level in a dialog.

import { get } from "../core/api.js";
import { fill, h } from "../../shared/dom.js";
import { say } from "../core/language.js";
import { NAMES, shortId } from "../core/names.js";
import { field, select } from "./controls.js";
import { problem } from "./feedback.js";

/** A longer list would be no use in a select. */
const MAX_PAGES = 5;

/** @param {Level & { layout?: string }} level */
export const levelInWords = ({ id, difficulty, grid_json: { cols, rows }, layout }) =>
  [NAMES[difficulty], layout === "cengel" && NAMES.cengel, `${cols}×${rows}`, shortId(id)]
    .filter(Boolean)
    .join(" · ");

/**
 * A field named `level`.
 * @param {Audience[]} audiences In the order in which they are offered.
 * @param {Level} [given] The only choice, if there is one.
 * @param {{ never_daily?: boolean }} [query] Narrows the choice.
 */
export function levelPicker(audiences, given, query = {}) {
  const [choice, state] = [select("level", {}, null, { required: true, "data-field": "levelId" }), h("div")];
  /** @param {Level} level */
  const option = (level) =>
    h(
      "option",
      { value: level.id, selected: level.id === choice.dataset.wanted },
      levelInWords(level),
      audiences.length > 1 && level.audience && ` · ${NAMES[level.audience]}`,
    );

  async function load() {
    const levels = given
      ? [given]
      : (await Promise.all(audiences.map((audience) => approved({ audience, ...query })))).flat();
    const [audience] = audiences;
    const none = query.never_daily
      ? say(
          "No approved daily or solo level is unused.",
          "Kullanılmamış onaylı günlük ya da tek kişilik bulmaca yok.",
        )
      : say(
          `No approved level has the audience “${NAMES[audience]}”.`,
          `Kitlesi “${NAMES[audience]}” olan onaylı bulmaca yok.`,
        );
    fill(choice, levels.map(option));
    fill(state, levels.length === 0 && h("p", { class: "notice" }, none));
  }
  const attempt = () => void load().catch((error) => fill(state, problem(error, attempt)));
  attempt();
  const others = query.never_daily
    ? say(
        "A level that was daily before can be chosen from its own page. Arrow-words and other shapes cannot be daily.",
        "Daha önce günlük olmuş bir bulmaca kendi sayfasından seçilebilir. Çengel bulmacalar ve başka biçimler günlük olamaz.",
      )
    : say(
        "Any approved level can also be chosen from its own page.",
        "Onaylı her bulmaca kendi sayfasından da seçilebilir.",
      );
  const hint = given ? undefined : others;
  return [field(say("Level", "Bulmaca"), choice, hint), state];
}

/** @param {Record<string, unknown>} query */
async function approved(query) {
  /** @type {Level[]} */
  const found = [];
  /** @type {string | null} */
  let cursor = null;
  for (let pages = 0; pages < MAX_PAGES; pages++) {
    /** @type {LevelPage} */
    const page = await get("/levels", { ...query, review_status: "approved", limit: 100, cursor });
    found.push(...page.levels);
    cursor = page.next_cursor;
    if (!cursor) break;
  }
  return found.reverse();
}
