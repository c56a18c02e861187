// Turns the server's SVG and HTML into elements. Only shapes and text get through.

const ALLOWED = new Set([
  ..."svg title g rect path text".split(" "),
  ..."section article div header footer figure h1 h2 h3 p ol ul li span small b".split(" "),
]);
const ACTIVE_ATTRIBUTE = /^on|href$/i;

/**
 * The Content-Security-Policy refuses a `style` attribute even while parsing, and allows the same
 * declarations through the CSSOM.
 * @param {string} markup Without a `<style>`.
 */
export function elementsOf(markup) {
  const renamed = markup.replace(/<[^>]+>/g, (tag) => tag.replace(' style="', ' data-style="'));
  const { body } = new DOMParser().parseFromString(`<!doctype html><body>${renamed}`, "text/html");
  for (const element of body.querySelectorAll("*")) {
    if (!ALLOWED.has(element.localName)) element.remove();
    for (const name of element.getAttributeNames())
      if (ACTIVE_ATTRIBUTE.test(name)) element.removeAttribute(name);
  }
  const elements = [...body.children].map((element) => document.adoptNode(element));
  for (const element of elements.flatMap((root) => [root, ...root.querySelectorAll("[data-style]")])) {
    const { style, dataset } = /** @type {HTMLElement} */ (element);
    if (dataset.style) style.cssText = dataset.style;
  }
  return elements;
}
