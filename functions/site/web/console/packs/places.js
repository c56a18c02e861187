// A pack's places in play order, with the buttons that move and remove them.

import { h } from "../../shared/dom.js";
import { say } from "../core/language.js";
import { shortId } from "../core/names.js";
import { withQuery } from "../core/router.js";
import { badge, field, input, singleClickButton } from "../ui/controls.js";
import { ask, formDialog } from "../ui/dialog.js";
import { empty } from "../ui/feedback.js";

/** @typedef {import("./live-pack.js").LivePack} LivePack */

/** @param {LivePack} live */
export function placeList(live) {
  const { pack } = live;
  if (pack.levels.length === 0) return empty(say("This pack is empty", "Bu paket boş"));
  return h(
    "ol",
    { class: "card ruled places", "aria-label": say("Places", "Sıralar") },
    pack.levels.map((place) => h("li", {}, placeFacts(pack, place), placeActions(live, pack, place))),
  );
}

/** @param {Pack} pack @param {PackPlace} place */
function placeFacts(pack, place) {
  const {
    id,
    position,
    difficulty,
    review_status: status,
    computed_difficulty_score: score,
    rejections,
  } = place;
  const href = withQuery(`#/review/${id}`, { status, pack: pack.id });
  const awaited =
    rejections > 0 ? say("Being refilled", "Yeniden üretiliyor") : say("Being made", "Üretiliyor");
  return h(
    "div",
    { class: "row" },
    h("strong", { class: "position" }, position),
    id
      ? h("a", { href, class: "id", "data-control": `${place.place_id}/open` }, shortId(id))
      : h("span", { class: "muted" }, pack.problem ? say("No level yet", "Henüz bulmaca yok") : awaited),
    badge(difficulty),
    status && badge(status),
    score !== null && h("small", {}, say(`Score ${score}`, `Puan ${score}`)),
    rejections > 0 && h("small", {}, say(`Rejected here: ${rejections}`, `Burada reddedilen: ${rejections}`)),
  );
}

/** @param {LivePack} live @param {Pack} pack As it is shown. @param {PackPlace} place */
function placeActions(live, pack, place) {
  const { position, place_id: placeId } = place;
  /** @param {number} target */
  function moveTo(target) {
    const others = live.pack.levels.map((one) => one.place_id).filter((other) => other !== placeId);
    return live.change(live.pack, { levels: others.toSpliced(target - 1, 0, placeId) });
  }
  /** @param {string} name @param {string} label @param {() => unknown} action @param {import("../../shared/dom.js").Attributes} [more] */
  const control = (name, label, action, more) =>
    singleClickButton(label, action, { "data-control": `${placeId}/${name}`, ...more });
  /** @param {string} arrow @param {string} meaning @param {number} target */
  function step(arrow, meaning, target) {
    const isPossible = target >= 1 && target <= pack.places;
    const move = () => isPossible && live.attempt(() => moveTo(target));
    // Not `disabled`, which would drop the focus from a place that has reached an end.
    return control(arrow, arrow, move, {
      "aria-label": meaning,
      title: meaning,
      "aria-disabled": !isPossible && "true",
    });
  }
  const moveDialog = () =>
    formDialog(
      say(`Move place ${position}`, `${position}. sırayı taşı`),
      {
        label: say("Move", "Taşı"),
        submit: ({ target }) => moveTo(Number(target)),
        done: () => live.focus(`${placeId}/move`),
      },
      field(
        say("To place", "Yeni sırası"),
        input("target", position, { type: "number", min: 1, max: pack.places, required: true }),
      ),
    );
  const remove = async () => (await askToRemove(pack, place)) && live.change(pack, { remove: [placeId] });
  return h(
    "div",
    { class: "row compact" },
    step("↑", say("Move up", "Yukarı taşı"), position - 1),
    step("↓", say("Move down", "Aşağı taşı"), position + 1),
    control("move", say("Move to…", "Taşı…"), () => live.attempt(async () => moveDialog())),
    control("remove", say("Remove", "Çıkar"), () => live.attempt(remove), { class: "reject" }),
  );
}

/** @param {Pack} pack @param {PackPlace} place */
function askToRemove({ published }, { id, position }) {
  return ask(
    say(`Remove place ${position}?`, `${position}. sıra çıkarılsın mı?`),
    say("Remove", "Çıkar"),
    h(
      "p",
      {},
      id
        ? say(
            `Level ${shortId(id)} leaves the pack, and is not deleted.`,
            `${shortId(id)} paketten çıkar ama silinmez.`,
          )
        : say("Its level will not be made.", "Bu sıranın bulmacası üretilmez."),
      published &&
        say(
          " The pack is published, so players see the change.",
          " Paket yayında; oyuncular değişikliği görür.",
        ),
    ),
  );
}
