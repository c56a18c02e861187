// Ordering a pack, and changing its name and settings.

import { get, send } from "../core/api.js";
import { createOnce } from "../core/attempts.js";
import { h } from "../../shared/dom.js";
import { say } from "../core/language.js";
import { DIFFICULTIES, named } from "../core/names.js";
import { go } from "../core/router.js";
import { checkbox, field, input, select } from "../ui/controls.js";
import { formDialog, openDialog } from "../ui/dialog.js";
import { editForm } from "../ui/edit-form.js";
import { layoutField, readRecipe, sizeField, themeField } from "../ui/recipe.js";
import { metadataField, metadataText, parseMetadata, tidyMetadata } from "./metadata.js";

const DRAFT = "pack.new";
const MAX_LEVELS = 500;

export const ORDER = say("Order a pack", "Paket iste");
export const RENAME = say("Name and settings", "Ad ve ayarlar");
export const OFFLINE = say("Can be played offline", "Çevrimdışı oynanabilir");
export const OFFLINE_MEANING = say(
  "Phones can download an offline pack’s answers, so its levels are on no board, for good. This cannot be changed later.",
  "Çevrimdışı bir paketin yanıtları telefonlara inebilir; bu yüzden bulmacaları bir daha hiçbir sıralamaya girmez. Bu seçim sonradan değişmez.",
);

/** @param {number} count */
const unlockField = (count) =>
  field(
    say("Unlocks after", "Açılma koşulu"),
    input("unlock_after", count, { type: "number", min: 0, max: MAX_LEVELS, required: true }),
    say(
      "How many levels of the published pack before it a player finishes first. 0 leaves it open.",
      "Oyuncunun, yayındaki bir önceki paketten bitirmesi gereken bulmaca sayısı. 0 ise paket hep açıktır.",
    ),
  );

/** @param {string} [name] */
const nameField = (name) => field(say("Name", "Ad"), input("name", name, { required: true }));

export function orderDialog() {
  let id = "";
  /** @param {import("../ui/form.js").Values} values */
  async function submit(values) {
    const { name, count, from, to, offline, metadata } = values;
    const order = {
      name,
      count: Number(count),
      from,
      to,
      ...readRecipe(values),
      offline: Boolean(offline),
      unlock_after: Number(values.unlock_after),
      metadata: parseMetadata(metadata),
    };
    ({ id } = await createOnce(
      DRAFT,
      order,
      (id) => send("POST", "/packs", { id, ...order }),
      (id) => send("DELETE", `/packs/${id}`),
      (earlier) => earlier.name,
    ));
  }
  formDialog(
    ORDER,
    { label: say("Order", "İste"), draftName: DRAFT, submit, done: () => go(`#/packs/${id}`) },
    nameField(),
    h(
      "div",
      { class: "fields from-top" },
      field(
        say("Levels", "Bulmaca sayısı"),
        input("count", 20, { type: "number", min: 0, max: MAX_LEVELS, required: true }),
        say("0 makes an empty pack.", "0 boş bir paket açar."),
      ),
      field(say("From", "İlk zorluk"), select("from", named(DIFFICULTIES), "easy")),
      field(say("To", "Son zorluk"), select("to", named(DIFFICULTIES), "hard")),
      layoutField("kare"),
      sizeField(),
      themeField(),
    ),
    unlockField(0),
    checkbox(OFFLINE, "offline", false, { "aria-description": OFFLINE_MEANING }),
    h("small", {}, OFFLINE_MEANING),
    metadataField(),
  );
}

/** @type {import("../core/edit.js").Resource<Pack>} */
const PACKS = {
  fieldsOf: ({ name, unlock_after, metadata }) => ({ name, unlock_after, metadata: metadataText(metadata) }),
  read: (id) => get(`/packs/${id}`),
  update: ({ id, version }, { name, unlock_after, metadata }) =>
    send("PATCH", `/packs/${id}`, {
      version,
      name,
      unlock_after,
      metadata: metadata === undefined ? undefined : parseMetadata(metadata),
    }),
};

/** @param {Pack} pack @param {(saved: Pack) => void} done */
export function renameDialog(pack, done) {
  const dialog = openDialog(
    RENAME,
    editForm({
      resource: PACKS,
      draftName: `pack.${pack.id}`,
      existing: { id: pack.id, stored: pack },
      draw: ({ name, unlock_after, metadata }) => [
        nameField(name),
        unlockField(unlock_after),
        metadataField(metadata),
      ],
      read: ({ name, unlock_after, metadata }) => ({
        name: name.trim(),
        unlock_after: Number(unlock_after),
        metadata: tidyMetadata(metadata),
      }),
      async check({ metadata }) {
        if (metadata !== metadataText(pack.metadata)) parseMetadata(metadata);
      },
      cancel: () => dialog.close(),
      done: (saved) => (dialog.close(), done(saved)),
    }),
  );
}
