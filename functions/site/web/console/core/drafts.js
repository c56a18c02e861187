// What was typed and not yet saved. It outlives a reload and a trip to the sign-in page.

const PREFIX = "kare.draft.";

/** @param {string} start Of their names. */
export const draftsNamed = (start) =>
  Object.keys(sessionStorage)
    .filter((key) => key.startsWith(PREFIX + start))
    .map((key) => draft(key.slice(PREFIX.length)));

/** @param {string} name */
export function draft(name) {
  const key = PREFIX + name;
  return {
    /** @returns {any} What `write` was given, or null. */
    read: () => JSON.parse(sessionStorage.getItem(key) ?? "null"),
    /** @param {unknown} value */
    write(value) {
      try {
        sessionStorage.setItem(key, JSON.stringify(value));
      } catch {
        // Too large to store. The text is still on the page.
      }
    },
    /** Takes the drafts named `name/…` with it. */
    discard() {
      for (const stored of Object.keys(sessionStorage)) {
        if (stored === key || stored.startsWith(`${key}/`)) sessionStorage.removeItem(stored);
      }
    },
  };
}
