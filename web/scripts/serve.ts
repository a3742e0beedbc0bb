import { host } from "./host";

const [port = "8080"] = process.argv.slice(2);
try {
  if (!/^\d+$/.test(port) || Number(port) > 65535) throw new Error("a port is a number from 0 to 65535");
  console.log(`Play at ${(await host("dist", Number(port))).url} (Ctrl-C stops)`);
} catch (error) {
  console.error(`error: cannot serve on port ${port}: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 1;
}
