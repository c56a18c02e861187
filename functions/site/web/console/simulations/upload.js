// Asking for a batch: plain runs, a comparison, a sweep or a balance.

import { fill, h } from "../../shared/dom.js";
import { ApiError, get, send } from "../core/api.js";
import { createOnce } from "../core/attempts.js";
import { say } from "../core/language.js";
import { go } from "../core/router.js";
import { field, input, select } from "../ui/controls.js";
import { formDialog } from "../ui/dialog.js";
import { bodyWith, digestOf, fileChooser, readJsonText } from "../ui/files.js";
import { commaList } from "../ui/form.js";
import { clearRefusals } from "../ui/refusals.js";
import { isUnderWay } from "./detail.js";
import { KINDS } from "./report.js";

const DRAFT = "simulation";

/** @type {Record<string, string>} */
const PURPOSES = {
  runs: say("Plays the event many times.", "Etkinliği defalarca oynatır."),
  compare: say("Plays two snapshots on the same seeds.", "İki anlık görüntüyü aynı tohumlarla oynatır."),
  sweep: say(
    "Plays the snapshot with each value of one setting.",
    "Anlık görüntüyü bir ayarın her değeriyle oynatır.",
  ),
  balance: say(
    "Moves players between the teams until their chances are even. Pinned players stay.",
    "Şanslar eşitlenene dek oyuncuları takımlar arasında taşır. Sabitlenenler yerinde kalır.",
  ),
};

export function uploadDialog() {
  let id = "";
  const [file, other] = [fileChooser("snapshot"), fileChooser("compare")];
  const kinds = Object.entries(KINDS).filter(([kind]) => kind in PURPOSES);
  const [kind, purpose] = [
    select("kind", Object.fromEntries(kinds), "runs", { onchange: showKind }),
    h("small"),
  ];
  const extras = {
    compare: h(
      "fieldset",
      { class: "stack" },
      field(say("Changed snapshot (JSON)", "Değişmiş anlık görüntü (JSON)"), other),
    ),
    sweep: h("fieldset", { class: "stack" }, sweepFields()),
  };

  function showKind() {
    if (kind.form) clearRefusals(kind.form);
    fill(purpose, PURPOSES[kind.value]);
    for (const [name, fields] of Object.entries(extras))
      fields.hidden = fields.disabled = name !== kind.value;
  }

  /** @param {import("../ui/form.js").Values} values */
  async function submit({ kind, runs, seed, pointer, values }) {
    /** @type {Record<string, string>} */
    const texts = { snapshot: await readJsonText(file) };
    if (kind === "compare") texts.compare = await readJsonText(other);
    if (kind === "sweep") texts.sweep = bodyWith({ pointer: pointer.trim() }, { values: valueList(values) });
    const order = { runs: Number(runs), seed, balance: kind === "balance" };
    ({ id } = await createOnce(
      DRAFT,
      { ...order, digest: await digestOf(JSON.stringify(texts)) },
      (id) => send("POST", "/simulations", bodyWith({ id, ...order }, texts)),
      earlierBatch,
    ).catch((error) => placeFaults(error, pointer?.trim())));
  }

  formDialog(
    say("New simulation", "Yeni simülasyon"),
    { label: say("Run", "Çalıştır"), draftName: DRAFT, submit, done: () => go(`#/simulations/${id}`) },
    field(say("Kind", "Tür"), kind),
    purpose,
    field(say("Snapshot (JSON)", "Anlık görüntü (JSON)"), file),
    Object.values(extras),
    field(
      say("Runs", "Koşu sayısı"),
      input("runs", 1000, { type: "number", min: 1, max: 10_000_000, required: true }),
    ),
    field(
      say("Seed", "Tohum"),
      input("seed", "1", { required: true, maxlength: 200 }),
      say("The same seed gives the same report.", "Aynı tohum aynı raporu verir."),
    ),
  );
  showKind();
}

/** @param {string} id @returns {Promise<import("../core/attempts.js").Made | undefined>} */
async function earlierBatch(id) {
  const path = `/simulations/${id}`;
  /** @type {Simulation} */
  const simulation = await get(path);
  const { eventName, status, runs, seed } = simulation;
  if (status === "cancelled") return undefined;
  const isOver = !isUnderWay(simulation);
  return {
    name: eventName,
    address: `#${path}`,
    points: [
      say(`Runs: ${runs}, seed: ${seed}`, `Koşu sayısı: ${runs}, tohum: ${seed}`),
      isOver
        ? say("It is over, and stays in the list.", "Sona erdi; listede kalır.")
        : say(
            "Replacing it cancels it. It stays in the list.",
            "Yerine bunu koyarsanız iptal edilir; listede kalır.",
          ),
    ],
    withdraw: isOver ? undefined : () => send("DELETE", path),
  };
}

function sweepFields() {
  const attributes = { required: true, spellcheck: "false", autocapitalize: "none" };
  return [
    field(
      say("Setting", "Ayar"),
      input("pointer", "", attributes),
      say(
        "A JSON pointer, such as /rows/0/tiles/0/points.",
        "Bir JSON işaretçisi; örneğin /rows/0/tiles/0/points.",
      ),
    ),
    field(
      say("Values", "Değerler"),
      input("values", "", attributes),
      say(
        "Up to 20, such as 1, 2.5, 4.",
        "En çok 20 tane. Virgülle ayırın, ondalık için nokta kullanın: 1, 2.5, 4.",
      ),
    ),
  ];
}

/** A JSON array. As on the command line, an item that is no JSON is a string. @param {string} typed */
function valueList(typed) {
  /** @param {string} text */
  const ifJson = (text) => {
    try {
      JSON.parse(text);
      return text;
    } catch {
      return undefined;
    }
  };
  return ifJson(`[${typed}]`) ?? `[${commaList(typed).map((item) => ifJson(item) ?? JSON.stringify(item))}]`;
}

/**
 * The first fault says which field is to blame.
 * @param {unknown} error
 * @param {string} [pointer]
 * @returns {never}
 */
function placeFaults(error, pointer) {
  if (error instanceof ApiError && error.faults.length > 0) {
    const [{ path, message }] = error.faults;
    if (path.startsWith("compare: ")) error.field = "compare";
    else if (pointer && (message.includes(`${pointer} sets `) || message.endsWith(" values")))
      error.field = "values";
    else error.field = path === pointer ? "pointer" : "snapshot";
  }
  throw error;
}
