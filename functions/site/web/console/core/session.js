// The access token. It is kept for this tab only.

const KEY = "kare.token";

export const token = () => sessionStorage.getItem(KEY);

/** @param {string} value */
export const keepToken = (value) => sessionStorage.setItem(KEY, value);

/**
 * The token in a link that `kare dev` printed.
 * @param {string} link
 */
export const tokenIn = (link) => /#token=([\w.-]+)/.exec(link)?.[1];

/** Moves a token out of the address bar, and says whether there was one. */
export function adoptLinkToken() {
  const found = tokenIn(location.hash);
  if (!found) return false;
  keepToken(found);
  history.replaceState(null, "", location.pathname);
  return true;
}

/** Forgets drafts too, since the next person may be someone else. */
export const forgetSession = () => sessionStorage.clear();
