// These read the source, and need no browser.

import { posix } from "node:path";
import { expect, test } from "@playwright/test";
import { importsByModule, sourceOf } from "./support/modules.js";

/** A folder may import only from those before it, so no circle can form. */
const FOLDERS = [
  "../shared",
  "core",
  "ui",
  "clues",
  "operations",
  "packs",
  "puzzles",
  "simulations",
  "events",
  "tournaments",
  "moderation",
  "insights",
  "review",
  ".",
];

const rank = (module) => FOLDERS.indexOf(posix.dirname(module));

test("imports between folders point one way", () => {
  const modules = importsByModule({ withTypes: true });
  expect(modules.get("ui/form.js")).toContain("../shared/dom.js");
  expect([...modules.keys()].filter((module) => rank(module) < 0)).toEqual([]);
  const backwards = [...modules].flatMap(([module, imports]) =>
    imports.filter((other) => rank(other) > rank(module)).map((other) => `${module} imports ${other}`),
  );
  expect(backwards).toEqual([]);
});

test("the player's imports form no circle", () => {
  const left = importsByModule({ app: "play" });
  expect(left.get("core/session.js")).toContain("../shared/oidc.js");
  const findLeaf = () =>
    [...left.keys()].find((module) => !left.get(module).some((other) => left.has(other)));
  for (let leaf = findLeaf(); leaf; leaf = findLeaf()) left.delete(leaf);
  expect([...left.keys()]).toEqual([]);
});

test("boot.js lists every module, each after all that it imports", () => {
  const modules = importsByModule();
  const listed = [...sourceOf("boot.js").matchAll(/^ {2}"(.+\.js)",$/gm)].map(([, module]) => module);
  expect(["boot.js", "main.js", ...listed].sort()).toEqual([...modules.keys()].sort());
  expect(modules.get("boot.js")).toEqual([]);
  const early = listed.flatMap((module, index) =>
    modules
      .get(module)
      .filter((other) => !listed.slice(0, index).includes(other))
      .map((other) => `${module} stands before ${other}`),
  );
  expect(early).toEqual([]);
});
