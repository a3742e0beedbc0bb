import { readFile } from "node:fs/promises";
import { createServer, type Server } from "node:http";
import { extname, join } from "node:path";

const TYPES: Partial<Record<string, string>> = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

export interface Host {
  server: Server;
  url: string;
}

/** Serves the files of a flat folder under `path`, on the loopback address only. Port 0 is any free one. */
export function host(folder: string, port: number, path: string = "/"): Promise<Host> {
  const server = createServer(async (request, response) => {
    const [wanted = ""] = (request.url ?? "").split("?");
    const name = wanted.slice(path.length) || "index.html";
    const isOurs = wanted.startsWith(path) && /^\w[\w.-]*$/.test(name);
    const contents = isOurs ? await readFile(join(folder, name)).catch(() => undefined) : undefined;
    if (contents) response.writeHead(200, { "Content-Type": TYPES[extname(name)] ?? "text/plain" }).end(contents);
    else response.writeHead(404).end("Not found\n");
  });
  return new Promise((resolve, reject) => {
    server.on("error", reject).listen(port, "127.0.0.1", () => {
      const address = server.address();
      resolve({ server, url: `http://127.0.0.1:${typeof address === "object" ? address?.port : port}${path}` });
    });
  });
}
