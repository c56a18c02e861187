import { focusOn, h } from "../../shared/dom.js";
import { say, switchLanguage } from "../core/language.js";
import { button } from "./controls.js";
import { ownNameButton } from "./own-name.js";

/** @typedef {import("../core/router.js").Section} Section */

/**
 * Before sign-in, it is given nothing.
 * @param {Section[]} sections
 * @param {Section} [current]
 * @param {() => void} [signOut]
 */
export function topBar(sections = [], current, signOut) {
  /** @param {Section} section */
  const link = (section) =>
    h("a", { href: `#/${section.name}`, "aria-current": section === current && "page" }, section.title);
  return h(
    "header",
    { class: "top-bar" },
    current &&
      button(say("Skip to content", "İçeriğe geç"), () => focusOn(document, "main"), { class: "skip" }),
    h("span", { class: "brand" }, h("img", { src: "favicon.svg", alt: "", width: 22, height: 22 }), "Kare"),
    h("nav", { class: "scroller", "aria-label": say("Pages", "Sayfalar") }, sections.map(link)),
    h(
      "div",
      { class: "account" },
      button(say("Türkçe", "English"), switchLanguage, { class: "quiet", lang: say("tr", "en") }),
      signOut && ownNameButton(),
      signOut && button(say("Sign out", "Çıkış"), signOut, { class: "quiet" }),
    ),
  );
}
