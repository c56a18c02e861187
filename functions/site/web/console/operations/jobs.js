// Generation jobs with their errors, and asking for a level.

import { get, send } from "../core/api.js";
import { fill, h } from "../../shared/dom.js";
import { draft } from "../core/drafts.js";
import { formatTime, say } from "../core/language.js";
import { DIFFICULTIES, NAMES, named, shortId } from "../core/names.js";
import { go, noteAddress, refresh, withQuery } from "../core/router.js";
import { badge, button, field, filterField, pageHeader, select } from "../ui/controls.js";
import { formDialog } from "../ui/dialog.js";
import { empty } from "../ui/feedback.js";
import { filters } from "../ui/form.js";
import { layoutField, readRecipe, recipeInWords, sizeField, themeField } from "../ui/recipe.js";
import { Question } from "../ui/refusals.js";
import { pagedTable } from "../ui/table.js";
import { chosenWordFields, readChosenWords } from "./chosen-words.js";

/** @type {import("../ui/table.js").Column<Job>[]} */
const COLUMNS = [
  { title: say("Status", "Durum"), cell: (job) => badge(job.status) },
  { title: say("Difficulty", "Zorluk"), cell: (job) => badge(job.target_difficulty) },
  { title: say("Attempts", "Deneme"), kind: "number", cell: (job) => job.attempts },
  {
    title: say("Level", "Bulmaca"),
    cell: ({ level_id: id }) => id && h("a", { href: `#/review/${id}`, class: "id" }, shortId(id)),
  },
  {
    title: say("Pack", "Paket"),
    cell: ({ pack_id: id }) => id && h("a", { href: `#/packs/${id}`, class: "id" }, shortId(id)),
  },
  { title: say("Recipe", "Tarif"), kind: "wide", cell: (job) => recipeInWords(job.recipe) || undefined },
  { title: say("Last error", "Son hata"), kind: "wide", cell: (job) => job.last_error },
  {
    title: say("Actions", "İşlemler"),
    kind: "actions",
    cell: (job) =>
      job.status === "failed" && h("a", { href: "#/profiles" }, say("Open the profiles", "Profilleri aç")),
  },
  { title: say("Asked for", "İstendi"), cell: (job) => formatTime(job.created_at) },
];

/** @param {import("../core/router.js").Route} route */
export function jobsPage({ query }) {
  const list = h("div");
  /** @param {import("../ui/form.js").Values} filter */
  function show({ status }) {
    /** @param {string} [cursor] */
    const fetchPage = (cursor) =>
      get("/jobs", { status, cursor }).then((page) => ({ rows: page.jobs, next: page.next_cursor }));
    noteAddress(withQuery("#/jobs", { status }));
    fill(
      list,
      pagedTable(
        COLUMNS,
        fetchPage,
        empty(say("No jobs", "İş yok"), say("No job matches this filter.", "Bu süzgece uyan iş yok.")),
      ),
    );
  }
  const status = query.get("status") ?? "";
  show({ status });
  return [
    pageHeader(
      say("Jobs", "İşler"),
      button(say("Refresh", "Yenile"), refresh),
      button(say("Ask for a level", "Bulmaca iste"), jobDialog, { class: "primary" }),
    ),
    filters(
      show,
      filterField(
        say("Status", "Durum"),
        "status",
        named(["queued", "running", "succeeded", "failed"]),
        status,
      ),
    ),
    list,
  ];
}

function jobDialog() {
  const keptId = draft("job/id");
  const earlierId = keptId.read();
  /**
   * The newest job before this dialog sent anything. It tells whether an earlier dialog's request had arrived.
   * @type {Job[] | undefined}
   */
  let newest;
  /** @param {import("../ui/form.js").Values} values */
  async function submit(values) {
    const { difficulty } = values;
    const recipe = { ...readRecipe(values), with: readChosenWords(values) };
    const id = keptId.read() ?? crypto.randomUUID();
    keptId.write(id);
    if (id === earlierId) newest ??= (await get("/jobs", { limit: 1 })).jobs;
    /** @type {{ job: Job }} */
    const { job } = await send("POST", "/jobs", { id, target_difficulty: difficulty, ...recipe });
    const isEarlier =
      id === earlierId &&
      newest?.some(({ created_at }) => Date.parse(job.created_at) <= Date.parse(created_at));
    const isAsAsked =
      job.target_difficulty === difficulty && recipeInWords(job.recipe) === recipeInWords(recipe);
    if (!isEarlier && isAsAsked) return;
    // A job can be neither edited nor withdrawn.
    const queued = [NAMES[job.target_difficulty], recipeInWords(job.recipe)].filter(Boolean).join(" · ");
    throw new Question(
      say(
        `Your earlier request (${queued}) got no reply, but it was queued.`,
        `Önceki isteğiniz (${queued}) yanıtsız kaldı ama sıraya girdi.`,
      ),
      [{ label: say("Queue this one too", "Bunu da sıraya koy"), choose: keptId.discard }],
    );
  }
  formDialog(
    say("Ask for a level", "Bulmaca iste"),
    {
      label: say("Queue it", "Sıraya koy"),
      draftName: "job",
      submit,
      done: () => go("#/jobs"),
    },
    field(
      say("Difficulty", "Zorluk"),
      select("difficulty", named(DIFFICULTIES)),
      say("Ticks take queued jobs first.", "Üretim önce sıradaki işleri alır."),
    ),
    h("div", { class: "fields from-top" }, layoutField(), sizeField(), themeField()),
    chosenWordFields(),
  );
}
