// A `kare dev` of the tests' own, in a temporary folder.

import { execFile, spawn } from "node:child_process";
import { createHash, createHmac, randomUUID } from "node:crypto";
import { once } from "node:events";
import { chmod, mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

/** Keeps the AWS SDK away from real accounts and from the metadata service. */
const NO_AWS = {
  AWS_EC2_METADATA_DISABLED: "true",
  AWS_ACCESS_KEY_ID: "test",
  AWS_SECRET_ACCESS_KEY: "test",
  AWS_ENDPOINT_URL: "http://127.0.0.1:9",
};

const REPEATABLE = fileURLToPath(new URL("../../repeatable.sql", import.meta.url));

/** `settings` are environment variables, and `flags` go to `kare dev`. */
export async function startStack(settings = {}, flags = []) {
  const binary = process.env.KARE;
  if (!binary) throw new Error("Set KARE to the path of the kare binary.");
  const folder = await mkdtemp(join(tmpdir(), "kare-browser-"));
  // Under root, Postgres runs as another user, who must be able to enter.
  await chmod(folder, 0o755);
  const dataDir = join(folder, "data");
  // A developer's own database must not be reached.
  const inherited = Object.entries(process.env).filter(([name]) => !/DATABASE_URL$|^KARE_OIDC_/.test(name));
  const env = { ...Object.fromEntries(inherited), ...NO_AWS, ...settings };
  const run = async (...args) =>
    (await promisify(execFile)(binary, ["--data-dir", dataDir, ...args], { env })).stdout.trim();

  const start = (more) =>
    spawn(binary, ["--data-dir", dataDir, "dev", "--port", "0", "--tick", "off", ...more], { env });
  const storedUrl = async () => JSON.parse(await readFile(join(dataDir, "env.json"), "utf8")).databaseUrl;
  const stop = async () => server.kill("SIGTERM") && (await once(server, "exit"));

  let server = start([]);
  let link = await printedLink(server);
  await promisify(execFile)("psql", [
    "-Xq",
    "-v",
    "ON_ERROR_STOP=1",
    "-f",
    REPEATABLE,
    await storedUrl(),
  ]).catch((error) => {
    server.kill("SIGTERM");
    throw error;
  });
  // A flag may make levels at the start, which must come after chance is taken out.
  if (flags.length > 0) {
    await stop();
    server = start(flags);
    link = await printedLink(server);
  }
  const { origin, hash } = new URL(link);
  const databaseUrl = await storedUrl();

  async function api(method, path, body) {
    const headers = {
      Authorization: `Bearer ${hash.replace("#token=", "")}`,
      "Content-Type": "application/json",
    };
    const response = await fetch(`${origin}/admin${path}`, { method, headers, body: JSON.stringify(body) });
    if (!response.ok) throw new Error(`${method} ${path}: ${await response.text()}`);
    return response.json();
  }
  const pending = async () => (await api("GET", "/levels?review_status=pending&limit=100")).levels;

  return {
    link,
    api,
    run,
    origin,
    databaseUrl,
    consoleUrl: `${origin}/console/`,
    level: async (id) => (await api("GET", `/levels/${id}`)).level,
    token: (...flags) => run("token", "--user", randomUUID(), ...flags),

    /** Leaves exactly so many new levels pending, and gives them in the queue's order. */
    async queueOf(count) {
      const levels = (await pending()).map(({ id }) => ({ id }));
      await api("POST", "/reviews", {
        levels,
        review_status: "rejected",
        review_notes: "Left by another test.",
      });
      if (count > 0) await run("tick", "--count", String(count), "--difficulty", "easy");
      return pending();
    },

    /** An admin's token with a chosen lifetime, which `kare token` does not offer. */
    async tokenLasting(seconds) {
      const secret = (await readFile(join(dataDir, "secret"), "utf8")).trim();
      const key = createHash("sha256").update(`tokens\n${secret}`).digest("hex");
      const claims = {
        sub: randomUUID(),
        token_use: "access",
        "cognito:groups": ["admin"],
        exp: Math.floor(Date.now() / 1000) + seconds,
      };
      const signed = [{ typ: "JWT", alg: "HS256" }, claims]
        .map((part) => Buffer.from(JSON.stringify(part)).toString("base64url"))
        .join(".");
      return `${signed}.${createHmac("sha256", key).update(signed).digest("base64url")}`;
    },

    async stop() {
      await stop();
      await rm(folder, { recursive: true, force: true });
    },
  };
}

function printedLink(server) {
  let log = "";
  return new Promise((resolve, reject) => {
    for (const input of [server.stdout, server.stderr]) {
      createInterface({ input }).on("line", (line) => {
        log += `${line}\n`;
        const link = /http\S+#token=\S+/.exec(line);
        if (link) resolve(link[0]);
      });
    }
    server.on("error", reject).on("exit", () => reject(new Error(`kare dev stopped:\n${log}`)));
  });
}
