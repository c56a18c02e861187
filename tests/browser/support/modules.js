// The modules of the console or the player, those that they share, and what each imports, read from their source.

import { readFileSync, readdirSync } from "node:fs";
import { posix } from "node:path";

const folderOf = (app) => new URL(`../../../functions/site/web/${app}/`, import.meta.url);
const SHARED = "../shared/";

export const sourceOf = (file, app = "console") => readFileSync(new URL(file, folderOf(app)), "utf8");

/** By path within the app. Types that a comment imports count only if asked for. */
export function importsByModule({ app = "console", withTypes = false } = {}) {
  const pattern = withTypes ? /(?:from |import[ (])"(\.[^"]+)"/g : /(?:from |^import )"(\.[^"]+)"/gm;
  const modules = [
    ...readdirSync(folderOf(app), { recursive: true }),
    ...readdirSync(new URL(SHARED, folderOf(app))).map((file) => SHARED + file),
  ].filter((file) => file.endsWith(".js"));
  const importsOf = (module) =>
    [...sourceOf(module, app).matchAll(pattern)].map(([, path]) => posix.join(posix.dirname(module), path));
  return new Map(modules.map((module) => [module, importsOf(module)]));
}
