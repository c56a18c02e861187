// One pack: how far it has got, and all that an editor does with it.

import { get, send } from "../core/api.js";
import { fill, h } from "../../shared/dom.js";
import { formatNumber, say } from "../core/language.js";
import { NAMES } from "../core/names.js";
import { go, withQuery } from "../core/router.js";
import { badge, gauge, pageHeader, singleClickButton } from "../ui/controls.js";
import { ask, askAsItStands } from "../ui/dialog.js";
import { afterReply, toast } from "../ui/feedback.js";
import { recipeInWords } from "../ui/recipe.js";
import { ADD_LEVELS, addLevelsDialog } from "./add-levels.js";
import { BOOKLET, bookletDialog } from "./booklet.js";
import { climbChart } from "./climb.js";
import { OFFLINE, OFFLINE_MEANING, SETTINGS, contents, editsOf, settingsDialog } from "./forms.js";
import { LivePack } from "./live-pack.js";
import { placeList } from "./places.js";

const [PUBLISH, UNPUBLISH] = [say("Publish", "Yayımla"), say("Unpublish", "Yayından kaldır")];

/** @param {string} id @param {AbortSignal} signal */
export async function packDetail(id, signal) {
  const [head, body] = [h("div", { class: "stack" }), h("div", { class: "stack" })];
  const live = new LivePack(await get(`/packs/${id}`), draw, signal);
  function draw() {
    const focused = document.activeElement?.getAttribute("data-control");
    fill(head, header(live));
    fill(body, stalled(live), progress(live.pack), climbChart(live.pack.levels), placeList(live));
    if (focused) live.focus(focused);
  }
  draw();
  return h("div", { class: "stack narrow" }, head, live.failure, live.staleness, body);
}

/** @param {string} label @param {() => unknown} action @param {import("../../shared/dom.js").Attributes} [more] */
const control = (label, action, more) => singleClickButton(label, action, { "data-control": label, ...more });

/** @param {LivePack} live */
function header(live) {
  const { pack } = live;
  const { name, published, from, to, recipe, offline, unlock_after: needed, places, made, approved } = pack;
  /** @param {Pack} edited */
  const saved = (edited) => live.saved(edited);
  const switchPublished = async () =>
    (await askToSwitch(pack)) && live.change(pack, { published: !published });
  const about = [
    `${NAMES[from]} → ${NAMES[to]}`,
    recipeInWords(recipe),
    offline && OFFLINE,
    needed > 0 &&
      say(`unlocks after ${needed} of the pack before`, `önceki paketten ${needed} bulmaca bitince açılır`),
  ];
  return [
    pageHeader(
      name,
      control(published ? UNPUBLISH : PUBLISH, () => live.attempt(switchPublished), {
        class: !published && "primary",
        disabled: !published && (approved < places || places === 0),
        "data-control": "published",
      }),
    ),
    h(
      "div",
      { class: "row" },
      badge(published ? "published" : "unpublished"),
      h("span", { class: "muted prose" }, about.filter(Boolean).join(" · ")),
    ),
    offline && h("small", {}, OFFLINE_MEANING),
    h(
      "div",
      { class: "row" },
      control(SETTINGS, () => settingsDialog(pack, (edited) => (saved(edited), live.focus(SETTINGS)))),
      control(ADD_LEVELS, () => addLevelsDialog(pack, (edited) => (saved(edited), live.focus(ADD_LEVELS)))),
      control(BOOKLET, () => bookletDialog(pack), { disabled: made === 0 }),
      !published &&
        control(say("Delete", "Sil"), () => live.attempt(() => remove(pack)), { class: "reject" }),
    ),
  ];
}

/** @param {LivePack} live */
function stalled(live) {
  const { pack } = live;
  if (!pack.problem) return undefined;
  return h(
    "div",
    { class: "notice problem" },
    h(
      "div",
      {},
      h("strong", {}, say("Some levels could not be made.", "Bazı bulmacalar üretilemedi.")),
      h("p", { lang: "en" }, pack.problem),
    ),
    control(say("Try them again", "Yeniden üretmeyi dene"), () =>
      live.attempt(() => live.change(pack, { retry: true })),
    ),
  );
}

/** @param {Pack} pack */
function progress({ id, published, places, made, approved, levels }) {
  if (places === 0) return undefined;
  const pending = levels.filter((place) => place.review_status === "pending").length;
  /** @param {string} path @param {string} label */
  const link = (path, label) => h("a", { href: withQuery(path, { pack: id }), "data-control": path }, label);
  return h(
    "div",
    { class: "card stack" },
    h(
      "div",
      { class: "pair" },
      gauge(say("Made", "Üretilen"), made, places),
      gauge(say("Approved", "Onaylanan"), approved, places),
    ),
    pending > 0 &&
      h(
        "div",
        { class: "links" },
        link(
          "#/review",
          say(
            `Review its levels (${formatNumber(pending)})`,
            `Bulmacalarını incele (${formatNumber(pending)})`,
          ),
        ),
        link("#/levels", say("List them", "Liste olarak gör")),
      ),
    !published &&
      approved < places &&
      h(
        "small",
        {},
        say(
          "Each tick makes one level, and a rejected one is replaced. The pack can be published once all are approved.",
          "Her üretim turu bir bulmaca yapar; reddedilenin yerine yenisi gelir. Hepsi onaylanınca paket yayımlanabilir.",
        ),
      ),
  );
}

/** @param {Pack} pack */
function askToSwitch({ name, published }) {
  const [title, label, consequence] = published
    ? [
        say(`Unpublish “${name}”?`, `“${name}” yayından kaldırılsın mı?`),
        UNPUBLISH,
        say(
          "Players lose the pack, and the levels that only it shows.",
          "Oyuncular paketi ve yalnızca onda olan bulmacaları göremez.",
        ),
      ]
    : [
        say(`Publish “${name}”?`, `“${name}” yayımlansın mı?`),
        PUBLISH,
        say("Players can open its levels at once.", "Oyuncular bulmacalarını hemen açabilir."),
      ];
  return ask(title, label, h("p", {}, consequence));
}

/** @param {Pack} pack */
async function remove({ id }) {
  const path = `/packs/${id}`;
  const consequence = say(
    "The levels made so far stay. The rest will not be made.",
    "Şimdiye dek üretilen bulmacalar kalır. Ötekiler üretilmez.",
  );
  const asking = askAsItStands(
    /** @returns {Promise<Pack>} */ () => get(path),
    (pack) => ({
      title: say(`Delete “${pack.name}”?`, `“${pack.name}” silinsin mi?`),
      label: say("Delete", "Sil"),
      body: h("p", {}, `${contents(pack)} ${consequence}`),
      version: editsOf(pack),
    }),
  );
  const removal = asking.then((agreed) => agreed && send("DELETE", path).then(() => agreed));
  await afterReply(removal, (agreed) => {
    if (!agreed) return;
    go("#/packs");
    toast(say("The pack was deleted.", "Paket silindi."));
  });
}
