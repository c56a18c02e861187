import { send } from "../core/api.js";
import { createOnce } from "../core/attempts.js";
import { h } from "../../shared/dom.js";
import { say } from "../core/language.js";
import { go } from "../core/router.js";
import { field, input } from "../ui/controls.js";
import { formDialog } from "../ui/dialog.js";
import { FieldError } from "../ui/refusals.js";

const DRAFT = "simulation";

export function uploadDialog() {
  let id = "";
  const file = h("input", {
    type: "file",
    name: "snapshot",
    accept: ".json,application/json",
    required: true,
  });

  /** @param {import("../ui/form.js").Values} values */
  async function submit({ runs, seed }) {
    const bytes = await readBytes(file);
    const snapshot = jsonText(bytes);
    const order = { runs: Number(runs), seed };
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes)).join();
    ({ id } = await createOnce(
      DRAFT,
      { ...order, digest },
      // The file's own text is sent, since parsing it here would round large integers.
      (id) =>
        send("POST", "/simulations", `{"snapshot":${snapshot},${JSON.stringify({ id, ...order }).slice(1)}`),
      (id) => send("DELETE", `/simulations/${id}`),
      ({ runs, seed }) => say(`Runs: ${runs}, seed: ${seed}`, `Koşu sayısı: ${runs}, tohum: ${seed}`),
    ));
  }

  formDialog(
    say("New simulation", "Yeni simülasyon"),
    { label: say("Run", "Çalıştır"), draftName: DRAFT, submit, done: () => go(`#/simulations/${id}`) },
    field(say("Snapshot (JSON)", "Anlık görüntü (JSON)"), file),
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
}

/** @param {HTMLInputElement} chooser */
async function readBytes(chooser) {
  // A browser refuses to read a file that was changed after it was chosen.
  const bytes = await chooser.files?.[0].arrayBuffer().catch(() => undefined);
  if (bytes) return bytes;
  throw new FieldError(
    "snapshot",
    say("The file cannot be read. Choose it again.", "Dosya okunamıyor. Yeniden seçin."),
  );
}

/** @param {ArrayBuffer} bytes */
function jsonText(bytes) {
  let text;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new FieldError(
      "snapshot",
      say(
        "The file is not UTF-8, so its letters would be garbled. Save it as UTF-8 and choose it again.",
        "Dosya UTF-8 değil; harfleri bozulurdu. UTF-8 olarak kaydedip yeniden seçin.",
      ),
    );
  }
  try {
    JSON.parse(text);
  } catch (cause) {
    // The browser's own sentence is in English, so only its line is taken.
    const line = /line (\d+)/.exec(String(cause))?.[1];
    const where = line ? say(` See line ${line}.`, ` ${line}. satıra bakın.`) : "";
    throw new FieldError("snapshot", say("The file is not JSON.", "Dosya JSON değil.") + where);
  }
  return text;
}
