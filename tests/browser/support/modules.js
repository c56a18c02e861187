// The console's modules, those that it shares with the player, and what each imports, read from their source.

import { readFileSync, readdirSync } from "node:fs";
import { posix } from "node:path";

const CONSOLE = new URL("../../../functions/site/web/console/", import.meta.url);
const SHARED = "../shared/";

export const sourceOf = (file) => readFileSync(new URL(file, CONSOLE), "utf8");

/** By path within the console. Types that a comment imports count only if asked for. */
export function importsByModule({ withTypes = false } = {}) {
  const pattern = withTypes ? /(?:from |import[ (])"(\.[^"]+)"/g : /(?:from |^import )"(\.[^"]+)"/gm;
  const modules = [
    ...readdirSync(CONSOLE, { recursive: true }),
    ...readdirSync(new URL(SHARED, CONSOLE)).map((file) => SHARED + file),
  ].filter((file) => file.endsWith(".js"));
  const importsOf = (module) =>
    [...sourceOf(module).matchAll(pattern)].map(([, path]) => posix.join(posix.dirname(module), path));
  return new Map(modules.map((module) => [module, importsOf(module)]));
}
