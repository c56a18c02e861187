// Making an event from a snapshot.

import { fill, h } from "../../shared/dom.js";
import { get, send } from "../core/api.js";
import { createOnce } from "../core/attempts.js";
import { draft } from "../core/drafts.js";
import { say } from "../core/language.js";
import { go } from "../core/router.js";
import { START, ZONE_HINT, instantOf, timeField, earlierContest } from "../ui/contests.js";
import { field, input } from "../ui/controls.js";
import { formDialog } from "../ui/dialog.js";
import { problem } from "../ui/feedback.js";
import { bodyWith, digestOf, fileChooser, readJsonText } from "../ui/files.js";
import { clearRefusals } from "../ui/refusals.js";
import { bindingFields, readBindings } from "./bindings.js";

const DRAFT = "event.new";

export const NEW_EVENT = say("New event", "Yeni etkinlik");
export const LARGEST_TEAM = say("Largest team", "En büyük takım");
export const BINDINGS = say("What counts as each activity", "Hangi oyun hangi uğraş sayılır");

export function eventDialog() {
  let id = "";
  let reading = Promise.resolve();
  const file = fileChooser("snapshot");
  const bindings = h("div", {
    class: "stack",
    role: "group",
    "aria-label": BINDINGS,
    "data-field": "bindings",
    tabindex: -1,
  });

  async function showActivities() {
    if (file.form) clearRefusals(file.form);
    try {
      const fields = bindingFields(await readJsonText(file), draft(DRAFT).read() ?? {});
      fill(bindings, fields.length > 0 && h("h3", {}, BINDINGS), fields);
    } catch (error) {
      const notice = problem(error);
      notice.classList.add("refusal");
      fill(bindings, notice);
    }
  }
  file.onchange = () => void (reading = reading.then(showActivities));

  /** @param {import("../ui/form.js").Values} values */
  async function submit({ startsAt, maxTeamSize }) {
    await reading;
    const snapshot = await readJsonText(file);
    const order = {
      bindings: readBindings(bindings),
      startsAt: instantOf(startsAt),
      maxTeamSize: Number(maxTeamSize),
    };
    ({ id } = await createOnce(
      DRAFT,
      { ...order, digest: await digestOf(snapshot) },
      (id) => send("POST", "/events", bodyWith({ id, ...order }, { snapshot })),
      async (id) => earlierContest("events", await get(`/events/${id}`)),
    ));
  }

  const pastStart = say(
    "A past time starts it at once, and it can then no longer be called off.",
    "Geçmiş bir saat etkinliği hemen başlatır; başlayan etkinlik iptal edilemez.",
  );
  formDialog(
    NEW_EVENT,
    { label: say("Announce", "Duyur"), draftName: DRAFT, submit, done: () => go(`#/events/${id}`) },
    field(
      say("Snapshot (JSON)", "Anlık görüntü (JSON)"),
      file,
      say(
        "It gives the name, length, board and activities. Its teams are not used.",
        "Ad, süre, tahta ve uğraşlar buradan alınır. İçindeki takımlar kullanılmaz.",
      ),
    ),
    bindings,
    timeField(START, "startsAt", "", { hint: `${pastStart} ${ZONE_HINT}` }),
    field(LARGEST_TEAM, input("maxTeamSize", 6, { type: "number", min: 1, required: true })),
  );
}
