// Ordering a pack, and changing its name and metadata.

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
export const RENAME = say("Name and metadata", "Ad ve üst veri");
export const OFFLINE = say("Can be played offline", "Çevrimdışı oynanabilir");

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
    checkbox(OFFLINE, "offline"),
    metadataField(),
  );
}

/** @type {import("../core/edit.js").Resource<Pack>} */
const PACKS = {
  fieldsOf: ({ name, metadata }) => ({ name, metadata: metadataText(metadata) }),
  read: (id) => get(`/packs/${id}`),
  update: ({ id, version }, { name, metadata }) =>
    send("PATCH", `/packs/${id}`, {
      version,
      name,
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
      draw: ({ name, metadata }) => [nameField(name), metadataField(metadata)],
      read: ({ name, metadata }) => ({ name: name.trim(), metadata: tidyMetadata(metadata) }),
      async check({ metadata }) {
        if (metadata !== metadataText(pack.metadata)) parseMetadata(metadata);
      },
      cancel: () => dialog.close(),
      done: (saved) => (dialog.close(), done(saved)),
    }),
  );
}
