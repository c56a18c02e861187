// What the levels of each difficulty must be like.

import { get, send } from "../core/api.js";
import { fill, focusOn, h } from "../../shared/dom.js";
import { say } from "../core/language.js";
import { asSet } from "../core/merge.js";
import { DIFFICULTIES, NAMES } from "../core/names.js";
import { card, checkbox, field, input, pageHeader } from "../ui/controls.js";
import { editForm } from "../ui/edit-form.js";
import { toast } from "../ui/feedback.js";
import { commaList } from "../ui/form.js";
import { layoutField, readSize, requireSize, sizeField } from "../ui/recipe.js";

const SHARE = { max: 1, step: "any" };
const SIDE = { min: 8, max: 15 };

/** @type {{ title: string, settings: [name: string, label: string, limits?: object][] }[]} */
const GROUPS = [
  {
    title: say("Grid", "Izgara"),
    settings: [
      ["grid_min", say("Smallest side", "En kısa kenar"), SIDE],
      ["grid_max", say("Largest side", "En uzun kenar"), SIDE],
      ["min_words", say("Fewest words", "En az sözcük")],
      ["max_words", say("Most words", "En çok sözcük")],
      ["max_word_density", say("Most words per cell", "Kare başına en çok sözcük"), SHARE],
      ["min_checked", say("Least crossed share", "En az kesişme oranı"), SHARE],
      ["min_letters", say("Least letter share", "En az harf oranı"), SHARE],
      ["quality_threshold", say("Least quality", "En düşük kalite"), { max: 100 }],
    ],
  },
  {
    title: say("Before a word returns", "Bir sözcük dönmeden önce"),
    settings: [
      ["cooldown_days", say("Days", "Gün")],
      ["rest_levels", say("Levels, 4+ letters", "Bulmaca, 4+ harf")],
      ["rest_levels_three_letters", say("Levels, 3 letters", "Bulmaca, 3 harf")],
      ["rest_levels_two_letters", say("Levels, 2 letters", "Bulmaca, 2 harf")],
    ],
  },
  {
    title: say("Before it returns in this difficulty", "Aynı zorlukta dönmeden önce"),
    settings: [
      ["rest_in_difficulty", say("Its levels, 4+ letters", "Bu zorlukta, 4+ harf")],
      ["rest_in_difficulty_three_letters", say("Its levels, 3 letters", "Bu zorlukta, 3 harf")],
      ["rest_in_difficulty_two_letters", say("Its levels, 2 letters", "Bu zorlukta, 2 harf")],
    ],
  },
  {
    title: say("Queue", "Sıra"),
    settings: [
      [
        "max_pending",
        say("Most pending levels", "En çok bekleyen"),
        { min: 1, required: false, placeholder: say("No limit", "Sınırsız") },
      ],
      [
        "prune_after_days",
        say("Delete untouched levels after, in days", "El değmemiş bulmacayı silme süresi, gün"),
        { min: 1, max: 3650, required: false, placeholder: say("Never", "Silinmez") },
      ],
    ],
  },
];

const SETTINGS = GROUPS.flatMap(({ settings }) => settings.map(([name]) => name));

/** @typedef {{ profile: Profile, settings: Record<string, any>, version: string }} StoredProfile */

/** @returns {Promise<StoredProfile[]>} */
async function fetchProfiles() {
  /** @type {{ profiles: Profile[], settings: Record<Difficulty, object>, versions: Record<Difficulty, string> }} */
  const { profiles, settings, versions } = await get("/profiles");
  return profiles.map((profile) => ({
    profile,
    settings: settings[profile.name],
    version: versions[profile.name],
  }));
}

/** @param {(name: string) => unknown} setting @param {(tier: Difficulty) => number} ratio */
const numericFields = (setting, ratio) => ({
  ...Object.fromEntries(SETTINGS.map((name) => [name, setting(name)])),
  ratios: Object.fromEntries(DIFFICULTIES.map((tier) => [tier, ratio(tier)])),
});

/** @type {import("../core/edit.js").Resource<StoredProfile>} */
const PROFILES = {
  rules: { exclude_tags: asSet },
  fieldsOf: ({ profile, settings }) => ({
    ...numericFields(
      (name) => profile[name] ?? settings[name] ?? null,
      (tier) => profile.ratios[tier],
    ),
    layout: settings.layout,
    size: settings.size ?? null,
    exclude_tags: settings.exclude_tags,
    checked_clues_only: settings.checked_clues_only,
  }),
  read: async (name) => (await fetchProfiles()).filter(({ profile }) => profile.name === name)[0],
  update: ({ profile, version }, changed) =>
    send("PATCH", `/profiles/${profile.name}`, { ...changed, version, strict: true }),
};

export async function profilesPage() {
  const cards = (await fetchProfiles()).map(profileCard);
  return [pageHeader(say("Profiles", "Profiller")), h("div", { class: "pair" }, cards)];
}

/** @param {StoredProfile} first */
function profileCard(first) {
  const { name } = first.profile;
  const holder = h("div");
  /** @param {StoredProfile} stored */
  function show(stored) {
    const editor = editForm({
      resource: PROFILES,
      draftName: `profile.${name}`,
      existing: { id: name, stored },
      whileBusy: say(
        "Trying the profile. This can take 20 seconds.",
        "Profil deneniyor. 20 saniye sürebilir.",
      ),
      draw: profileControls,
      read: readProfile,
      check: async ({ size }) => requireSize(size),
      done(saved) {
        const hadFocus = holder.contains(document.activeElement);
        show(saved);
        if (hadFocus) focusOn(holder, ".primary");
        toast(say("The profile was saved.", "Profil kaydedildi."));
      },
    });
    fill(holder, editor);
  }
  show(first);
  return card(NAMES[name], holder);
}

/** @param {import("../ui/form.js").Values} values */
const readProfile = (values) => ({
  ...numericFields(
    (name) => (values[name] === "" ? null : Number(values[name])),
    (tier) => Number(values[tier]),
  ),
  layout: values.layout,
  size: readSize(values.size) ?? null,
  exclude_tags: commaList(values.exclude_tags),
  checked_clues_only: Boolean(values.checked_clues_only),
});

/** @param {import("../core/merge.js").Fields} fields */
function profileControls(fields) {
  /**
   * @param {string} label
   * @param {string} name
   * @param {unknown} value
   * @param {object} [limits]
   */
  const number = (label, name, value, limits) =>
    field(label, input(name, value, { type: "number", min: 0, required: true, ...limits }));
  /** @param {string} title @param {HTMLElement[]} controls @param {string} [path] */
  const group = (title, controls, path) =>
    h(
      "fieldset",
      { "data-field": path, "aria-label": title },
      h("legend", {}, title),
      h("div", { class: "fields" }, controls),
    );
  return [
    group(
      say("Words by tier, in percent", "Zorluğa göre sözcükler, yüzde"),
      DIFFICULTIES.map((tier) => number(NAMES[tier], tier, fields.ratios[tier], { max: 100 })),
      "ratios",
    ),
    h(
      "fieldset",
      {},
      h("legend", {}, say("Layout and clues", "Tür ve ipuçları")),
      h(
        "div",
        { class: "fields from-top" },
        layoutField(fields.layout),
        sizeField(fields.size, say("By the sides", "Kenarlara göre")),
        field(
          say("Tags to leave out", "Dışlanan etiketler"),
          input("exclude_tags", fields.exclude_tags.join(", ")),
          say("With commas between them.", "Virgülle ayırın."),
        ),
      ),
    ),
    checkbox(
      say("Use checked clues only", "Yalnızca denetlenmiş ipuçlarını kullan"),
      "checked_clues_only",
      fields.checked_clues_only,
    ),
    ...GROUPS.map(({ title, settings }) =>
      group(
        title,
        settings.map(([name, label, limits]) => number(label, name, fields[name], limits)),
      ),
    ),
  ];
}
