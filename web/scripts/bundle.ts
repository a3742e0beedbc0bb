// Turns page/ into dist/. Every file that the page loads has its contents in its name, so no cache can mix two versions.

import { createHash } from "node:crypto";
import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { build, type Format } from "esbuild";

const site = new Map<string, Uint8Array | string>();

function digest(...parts: (Uint8Array | string)[]): string {
  return parts
    .reduce((hash, part) => hash.update(part), createHash("sha256"))
    .digest("hex")
    .slice(0, 10);
}

/** Adds a file to the site, and returns its name there. */
function add(name: string, contents: Uint8Array): string {
  const unique = name.replace(".", `-${digest(contents)}.`);
  site.set(unique, contents);
  return unique;
}

async function bundle(entry: string, format: Format, constants: object = {}): Promise<Uint8Array> {
  const { outputFiles } = await build({
    entryPoints: [`page/${entry}`],
    bundle: true,
    minify: true,
    write: false,
    format,
    target: ["chrome123", "firefox120", "safari17.5"],
    loader: { ".svg": "dataurl" },
    define: Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)])),
  });
  return Buffer.concat(outputFiles.map((file) => file.contents));
}

const engine = add("engine.wasm", await readFile("page/wasm/engine_bg.wasm"));
const thinker = add("thinker.js", await bundle("workers/thinker.ts", "iife"));
const main = add("main.js", await bundle("main.ts", "esm", { ENGINE_FILE: engine, THINKER_FILE: thinker }));
const style = add("style.css", await bundle("style/style.css", "esm"));
for (const name of await readdir("page/static")) site.set(name, await readFile(`page/static/${name}`));
const files = [...site.keys()];

const page = await readFile("page/index.html", "utf8");
site.set("index.html", page.replace("engine.wasm", engine).replace("main.js", main).replace("style.css", style));
const version = digest(...site.values());
site.set("offline.js", await bundle("workers/offline.ts", "iife", { SITE_FILES: files, SITE_VERSION: version }));

await rm("dist", { recursive: true, force: true });
await mkdir("dist");
for (const [name, contents] of site) await writeFile(`dist/${name}`, contents);
console.log(`Built web/dist: ${site.size} files.`);
