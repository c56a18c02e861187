// What the levels of each difficulty must be like.

import { get, send } from "../core/api.js";
import { fill, focusOn, h } from "../core/dom.js";
import { say } from "../core/language.js";
import { DIFFICULTIES, NAMES } from "../core/names.js";
import { card, field, input, pageHeader } from "../ui/controls.js";
import { editForm } from "../ui/edit-form.js";
import { toast } from "../ui/feedback.js";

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
    title: say("Queue", "Sıra"),
    settings: [
      [
        "max_pending",
        say("Most pending levels", "En çok bekleyen"),
        { min: 1, required: false, placeholder: say("No limit", "Sınırsız") },
      ],
    ],
  },
];

const SETTINGS = GROUPS.flatMap(({ settings }) => settings.map(([name]) => name));

/** @typedef {{ profile: Profile, version: string }} StoredProfile */

/** @returns {Promise<StoredProfile[]>} */
async function fetchProfiles() {
  /** @type {{ profiles: Profile[], versions: Record<Difficulty, string> }} */
  const { profiles, versions } = await get("/profiles");
  return profiles.map((profile) => ({ profile, version: versions[profile.name] }));
}

/** @param {(name: string) => unknown} setting @param {(tier: Difficulty) => number} ratio */
const profileFields = (setting, ratio) => ({
  ...Object.fromEntries(SETTINGS.map((name) => [name, setting(name)])),
  ratios: Object.fromEntries(DIFFICULTIES.map((tier) => [tier, ratio(tier)])),
});

/** @type {import("../core/edit.js").Resource<StoredProfile>} */
const PROFILES = {
  fieldsOf: ({ profile }) =>
    profileFields(
      (name) => profile[name] ?? null,
      (tier) => profile.ratios[tier],
    ),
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
      read: (values) =>
        profileFields(
          (name) => (values[name] === "" ? null : Number(values[name])),
          (tier) => Number(values[tier]),
        ),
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
    ...GROUPS.map(({ title, settings }) =>
      group(
        title,
        settings.map(([name, label, limits]) => number(label, name, fields[name], limits)),
      ),
    ),
  ];
}
