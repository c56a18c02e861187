// Ordering a pack, and changing its name and settings.

import { get, send } from "../core/api.js";
import { createOnce } from "../core/attempts.js";
import { h } from "../../shared/dom.js";
import { say } from "../core/language.js";
import { changes } from "../core/merge.js";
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
export const SETTINGS = say("Name and settings", "Ad ve ayarlar");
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

/** @param {Pack} pack */
export const contents = ({ places, approved }) =>
  say(`Places: ${places}, approved: ${approved}.`, `Sıra sayısı: ${places}, onaylanan: ${approved}.`);

/** What admins, and not ticks, change. @param {Pack} pack */
export const editsOf = (pack) => [PACKS.fieldsOf(pack), pack.levels.map((place) => place.place_id)];

/**
 * @param {string} id
 * @param {import("../core/merge.js").Fields} earlier
 * @param {import("../core/merge.js").Fields} order
 * @param {boolean} mayAmend
 * @returns {Promise<import("../core/attempts.js").Made>}
 */
async function earlierPack(id, earlier, order, mayAmend) {
  const path = `/packs/${id}`;
  /** @type {Pack} */
  const pack = await get(path);
  const made = { name: pack.name, address: `#${path}`, version: editsOf(pack) };
  if (pack.published)
    return {
      ...made,
      points: [
        say("It is published, so it cannot be replaced.", "Yayında olduğu için yerine başkası konamaz."),
      ],
    };
  const { name, unlock_after, metadata } = order;
  const settings = { name, unlock_after, metadata };
  const changed = Object.keys({ ...changes(earlier, order), ...changes(order, earlier) });
  const isInPlace = mayAmend && changed.every((key) => key in settings);
  const consequence = isInPlace
    ? say(
        "Replacing it overwrites its name and settings, with any changes made since.",
        "Yerine bunu koyarsanız adı ve ayarları, sonradan yapılan değişikliklerle birlikte değişir.",
      )
    : say(
        "Replacing it deletes it, with any changes made since. The levels made so far stay.",
        "Yerine bunu koyarsanız, sonradan yapılan değişikliklerle birlikte silinir. Üretilmiş bulmacalar kalır.",
      );
  return {
    ...made,
    points: [contents(pack), consequence],
    withdraw: () => send("DELETE", path),
    amend: isInPlace ? () => send("PATCH", path, { ...settings, version: pack.version }) : undefined,
  };
}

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
      (id, earlier, mayAmend) => earlierPack(id, earlier, order, mayAmend),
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
export function settingsDialog(pack, done) {
  const dialog = openDialog(
    SETTINGS,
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
