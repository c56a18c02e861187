// Announcing a tournament, and changing what lies ahead of one.

import { focusOn, h } from "../../shared/dom.js";
import { ApiError, get, send } from "../core/api.js";
import { createOnce, unlessAbsent } from "../core/attempts.js";
import { say } from "../core/language.js";
import { asSet } from "../core/merge.js";
import { go } from "../core/router.js";
import {
  END,
  START,
  ZONE_HINT,
  earlierContest,
  instantOf,
  localTime,
  period,
  timeField,
} from "../ui/contests.js";
import { checkbox, field, input } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { editForm } from "../ui/edit-form.js";
import { loaded } from "../ui/feedback.js";
import { form } from "../ui/form.js";

/** @typedef {import("../core/merge.js").Fields} Fields */

const DRAFT = "tournament.new";
const TIMES = ["startsAt", "endsAt", "freezeAt"];
const BOX = "puzzle.";

export const NEW_TOURNAMENT = say("New tournament", "Yeni turnuva");
export const TEAM_SIZE = say("Team size", "Takım büyüklüğü");
export const FREEZE = say("The board freezes", "Sıralama donar");
export const PUZZLES = say("Puzzles", "Bilmeceler");

export async function teamPuzzles() {
  /** @type {PuzzleSummary[]} */
  const found = [];
  /** @type {string | null} */
  let cursor = null;
  do {
    /** @type {{ puzzles: PuzzleSummary[], nextCursor: string | null }} */
    const page = await get("/puzzles", { limit: 100, cursor });
    found.push(...page.puzzles.filter(({ isTeamPuzzle }) => isTeamPuzzle));
    cursor = page.nextCursor;
  } while (cursor);
  return found;
}

/** @param {Fields} fields @param {boolean} [hasStarted] */
const scheduleFields = ({ name, startsAt, endsAt, freezeAt }, hasStarted) => [
  field(say("Name", "Ad"), input("name", name, { required: true })),
  timeField(START, "startsAt", startsAt, { hint: ZONE_HINT, readonly: hasStarted }),
  timeField(END, "endsAt", endsAt),
  timeField(FREEZE, "freezeAt", freezeAt, {
    required: false,
    hint: say(
      "Optional. From then to the end, the board stands still.",
      "İsteğe bağlı. O andan bitişe dek sıralama değişmez.",
    ),
  }),
];

/**
 * Those of other tournaments are offered too: one may belong to a request that is being corrected.
 * @param {PuzzleSummary[]} puzzles
 * @param {string[]} chosen
 */
function puzzleFields(puzzles, chosen) {
  const boxes = puzzles
    .filter(({ id, begun }) => !begun || chosen.includes(id))
    .map(({ id, title, partCount, tournamentName }) => {
      const about = [title, say(`parts: ${partCount}`, `${partCount} bölüm`), tournamentName];
      return checkbox(about.filter(Boolean).join(" · "), BOX + id, chosen.includes(id));
    });
  const advice = say(
    "Team puzzles that nobody has begun. Write them unpublished: they stay hidden until the start.",
    "Kimsenin başlamadığı takım bilmeceleri. Yayımlamadan yazın; başlangıca dek gizli kalırlar.",
  );
  return h(
    "div",
    { class: "stack", role: "group", "aria-label": PUZZLES, "data-field": "puzzleIds", tabindex: -1 },
    h("h3", {}, PUZZLES),
    h("small", {}, advice),
    h(
      "div",
      { class: "picker lines prose" },
      boxes.length > 0 ? boxes : say("There is none yet.", "Henüz yok."),
    ),
  );
}

/** @param {import("../ui/form.js").Values} values @returns {Fields} */
function readFields(values) {
  const { name, startsAt, endsAt, freezeAt } = values;
  const ticked = Object.keys(values).filter((key) => key.startsWith(BOX));
  return {
    name: name.trim(),
    startsAt,
    endsAt,
    freezeAt,
    puzzleIds: ticked.map((key) => key.slice(BOX.length)).sort(),
  };
}

/**
 * Sends times as instants, and puts a puzzle's refusal at its box.
 * @param {string} method
 * @param {string} path
 * @param {Fields} fields
 * @returns {Promise<Tournament>}
 */
function write(method, path, fields) {
  const body = Object.entries(fields).map(([name, value]) => [
    name,
    TIMES.includes(name) ? instantOf(value) : value,
  ]);
  return send(method, path, Object.fromEntries(body)).catch((error) => {
    const index = error instanceof ApiError && /^puzzleIds\[(\d+)\]$/.exec(error.field ?? "")?.[1];
    if (index) error.field = BOX + fields.puzzleIds[index];
    throw error;
  });
}

/** The dialog opens before its form is there to take the focus. @param {() => Promise<HTMLFormElement>} load */
const loadedForm = (load) =>
  loaded(async () => {
    const element = await load();
    requestAnimationFrame(() => element.contains(document.activeElement) || focusOn(element, "input"));
    return element;
  });

/**
 * A puzzle can be in one tournament only, so the first is corrected in place where it can be.
 * @param {string} id
 * @param {Fields} order
 * @param {boolean} mayAmend
 * @returns {Promise<import("../core/attempts.js").Made>}
 */
async function earlierTournament(id, { teamSize, ...fields }, mayAmend) {
  /** @type {Tournament} */
  const first = await get(`/tournaments/${id}`);
  const made = earlierContest("tournaments", first);
  if (!made.withdraw) return made;
  if (mayAmend && teamSize === first.teamSize) {
    const inPlace = say(
      `Replacing it overwrites its name, times and puzzles, with any changes made since. Teams entered: ${first.entryCount}.`,
      `Yerine bunu koyarsanız adı, saatleri ve bilmeceleri, sonradan yapılan değişikliklerle birlikte değişir. Katılan takım: ${first.entryCount}.`,
    );
    return { ...made, points: [period(first), inPlace], amend: () => TOURNAMENTS.update(first, fields) };
  }
  if (!first.puzzleIds.some((puzzle) => fields.puzzleIds.includes(puzzle))) return made;
  const obstacle = say(
    "It cannot be changed into this one, and it holds puzzles that you ticked. Untick them, or call it off first.",
    "Buna dönüştürülemiyor ve seçtiğiniz bilmeceler onda duruyor. İşaretlerini kaldırın ya da önce onu iptal edin.",
  );
  return { ...made, points: [obstacle], withdraw: undefined };
}

export function createDialog() {
  let id = "";
  /** @param {import("../ui/form.js").Values} values */
  async function submit(values) {
    /** @type {Fields} */
    const order = { ...readFields(values), teamSize: Number(values.teamSize) };
    ({ id } = await createOnce(
      DRAFT,
      order,
      (id) => write("POST", "/tournaments", { id, ...order }),
      (id, _, mayAmend) => earlierTournament(id, order, mayAmend),
    ));
  }
  const dialog = openDialog(
    NEW_TOURNAMENT,
    loadedForm(async () =>
      form(
        {
          label: say("Announce", "Duyur"),
          draftName: DRAFT,
          submit,
          cancel: () => dialog.close(),
          done: () => go(`#/tournaments/${id}`),
        },
        scheduleFields({}),
        field(
          TEAM_SIZE,
          input("teamSize", 2, { type: "number", min: 1, required: true }),
          say("It cannot be changed later.", "Sonradan değiştirilemez."),
        ),
        puzzleFields(await teamPuzzles(), []),
      ),
    ),
  );
}

/** @type {import("../core/edit.js").Resource<Tournament>} */
const TOURNAMENTS = {
  fieldsOf: ({ name, startsAt, endsAt, freezeAt, puzzleIds }) => ({
    name,
    startsAt: localTime(startsAt),
    endsAt: localTime(endsAt),
    freezeAt: localTime(freezeAt),
    puzzleIds: puzzleIds.toSorted(),
  }),
  async read(id) {
    const stored = await get(`/tournaments/${id}`).catch(unlessAbsent);
    if (stored) return stored;
    throw new Error(
      say("Not saved: the tournament has been called off.", "Kaydedilmedi: turnuva iptal edilmiş."),
    );
  },
  update: ({ id, version }, changed) => write("PATCH", `/tournaments/${id}`, { ...changed, version }),
  rules: { puzzleIds: (base, mine, theirs) => asSet(base, mine, theirs).sort() },
};

/** @param {Tournament} stored @param {boolean} hasStarted @param {() => void} done */
export function editDialog(stored, hasStarted, done) {
  const dialog = openDialog(
    say("Edit the tournament", "Turnuvayı düzenle"),
    loadedForm(async () => {
      const puzzles = hasStarted ? undefined : await teamPuzzles();
      return editForm({
        resource: TOURNAMENTS,
        draftName: `tournament.${stored.id}`,
        existing: { id: stored.id, stored },
        draw: (fields) => [
          ...scheduleFields(fields, hasStarted),
          puzzles && puzzleFields(puzzles, fields.puzzleIds),
        ],
        read: readFields,
        cancel: () => dialog.close(),
        done: () => (dialog.close(), done()),
      });
    }),
  );
}
