import { focusOn, h } from "../../shared/dom.js";
import { say, switchLanguage } from "../core/language.js";
import { button, singleClickButton } from "./controls.js";
import { openDialog } from "./dialog.js";
import { ownNameButton } from "./own-name.js";

/** @typedef {import("../core/router.js").Section} Section */
/** @typedef {{ title: string, sections: Section[] }} Group */

const PAGES = say("Pages", "Sayfalar");

/**
 * Before sign-in, it is given nothing.
 * @param {Group[]} groups
 * @param {Section} [current]
 * @param {() => void} [signOut]
 */
export function topBar(groups = [], current, signOut) {
  /** @param {Section} section */
  const link = (section) =>
    h("a", { href: `#/${section.name}`, "aria-current": section === current && "page" }, section.title);
  /** On a phone, the row of links shows only a few at a time. */
  function showAll() {
    const dialog = openDialog(
      PAGES,
      groups.flatMap(({ title, sections }) => [
        h("h3", {}, title),
        h("div", { class: "choices pages", onclick: () => dialog.close() }, sections.map(link)),
      ]),
    );
  }
  return h(
    "header",
    { class: "top-bar" },
    current &&
      button(say("Skip to content", "İçeriğe geç"), () => focusOn(document, "main"), { class: "skip" }),
    h("span", { class: "brand" }, h("img", { src: "favicon.svg", alt: "", width: 22, height: 22 }), "Kare"),
    h(
      "nav",
      { class: "scroller", "aria-label": PAGES },
      groups.map(({ title, sections }) =>
        h("div", { role: "group", "aria-label": title }, sections.map(link)),
      ),
    ),
    current &&
      button("☰", showAll, { class: "quiet all-pages", "aria-label": say("All pages", "Bütün sayfalar") }),
    h(
      "div",
      { class: "account" },
      // It takes the place of Sign out, and its reload would cut a sign-out short.
      singleClickButton(say("Türkçe", "English"), switchLanguage, { class: "quiet", lang: say("tr", "en") }),
      signOut && ownNameButton(),
      signOut && button(say("Sign out", "Çıkış"), signOut, { class: "quiet" }),
    ),
  );
}
