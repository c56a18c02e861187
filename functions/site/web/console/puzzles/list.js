import { get, hasCode } from "../core/api.js";
import { draft } from "../core/drafts.js";
import { h } from "../../shared/dom.js";
import { formatNumber, formatTime, say } from "../core/language.js";
import { go } from "../core/router.js";
import { badge, button, pageHeader } from "../ui/controls.js";
import { draftsOfDeleted } from "../ui/edit-form.js";
import { empty } from "../ui/feedback.js";
import { pagedTable } from "../ui/table.js";
import { puzzleDetail } from "./detail.js";
import { puzzleEditor } from "./editor.js";
import { stateBadge } from "./state.js";
import { teamCrosswordDialog } from "./team-crossword.js";

/** @type {import("../ui/table.js").Column<PuzzleSummary>[]} */
const COLUMNS = [
  {
    title: say("Title", "Başlık"),
    kind: "wide",
    cell: ({ id, title }) => h("a", { href: `#/puzzles/${id}` }, title),
  },
  { title: say("For", "Kitle"), cell: (puzzle) => badge(puzzle.isTeamPuzzle ? "team" : "solo") },
  { title: say("Parts", "Bölüm"), kind: "number", cell: (puzzle) => puzzle.partCount },
  { title: say("Points", "Puan"), kind: "number", cell: (puzzle) => formatNumber(puzzle.totalPoints) },
  { title: say("Status", "Durum"), cell: stateBadge },
  { title: say("Written", "Yazıldı"), kind: "minor", cell: (puzzle) => formatTime(puzzle.createdAt) },
];

/** @param {string} id @param {boolean} isEditing */
async function puzzlePage(id, isEditing) {
  try {
    const puzzle = await get(`/puzzles/${id}`);
    return isEditing ? puzzleEditor(puzzle) : puzzleDetail(puzzle);
  } catch (error) {
    if (hasCode(error, "not_found") && draft(`edit.puzzle.${id}`).read()) return puzzleEditor(undefined, id);
    throw error;
  }
}

/** @param {import("../core/router.js").Route} route */
export async function puzzlesPage({ id, query }) {
  if (id === "new") return puzzleEditor();
  if (id) return puzzlePage(id, query.has("edit"));

  /** @param {string} [cursor] */
  const fetchPage = (cursor) =>
    get("/puzzles", { cursor }).then((page) => ({ rows: page.puzzles, next: page.nextCursor }));
  return [
    pageHeader(
      say("Puzzles", "Bilmeceler"),
      button(say("Make a team crossword", "Takım bulmacası yap"), () => teamCrosswordDialog()),
      button(say("Write a puzzle", "Bilmece yaz"), () => go("#/puzzles/new"), { class: "primary" }),
    ),
    draftsOfDeleted("puzzle", (id) => go(`#/puzzles/${id}?edit`)),
    pagedTable(
      COLUMNS,
      fetchPage,
      empty(
        say("No puzzles yet", "Henüz bilmece yok"),
        say("Write one, or make one from a level.", "Bir tane yazın ya da bir bulmacadan yapın."),
      ),
    ),
  ];
}
