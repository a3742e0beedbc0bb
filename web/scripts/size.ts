import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

/** The bytes of the whole site, with each file compressed as a host would. */
export function compressedSize(): number {
  return readdirSync("dist").reduce((sum, name) => sum + gzipSync(readFileSync(`dist/${name}`)).length, 0);
}
