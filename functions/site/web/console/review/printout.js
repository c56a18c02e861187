// Makes the tab print the server's page in place of itself. The Content-Security-Policy allows no frame.

import { h } from "../../shared/dom.js";
import { elementsOf } from "./server-markup.js";

const ONLY_THE_PRINTOUT = "body > :not(.printout) { display: none } .printout { display: block }";

/**
 * The screen stays as it is.
 * @param {string} html A whole document with one `<style>`, and after that its content.
 * @returns {() => void} Makes the tab print itself again.
 */
export function putOnPaper(html) {
  const [, css, content] = html.split(/<\/?style>/);
  const printout = h("div", { class: "printout", lang: "tr", hidden: true }, elementsOf(content));
  const pageStyles = new CSSStyleSheet({ media: "print" });
  pageStyles.replaceSync(css + ONLY_THE_PRINTOUT);

  const ownMedia = new Map([...document.styleSheets].map(({ media }) => [media, media.mediaText]));
  for (const [media, text] of ownMedia) media.mediaText = text === "print" ? "not all" : "screen";
  document.adoptedStyleSheets = [pageStyles];
  document.body.append(printout);
  return () => {
    printout.remove();
    document.adoptedStyleSheets = [];
    for (const [media, text] of ownMedia) media.mediaText = text;
  };
}
