// Playwright drives only its own builds of Firefox and WebKit. Debian's are driven here, by the standard protocols.

import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { expect } from "@playwright/test";

export interface Driver {
  visit(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  /** The value of an expression that gives a text. */
  evaluate(expression: string): Promise<string>;
  click(x: number, y: number, button: number): Promise<unknown>;
  close(): Promise<unknown>;
}

function clickActions(x: number, y: number, button: number) {
  const steps = [
    { type: "pointerMove", x, y },
    { type: "pointerDown", button },
    { type: "pointerUp", button },
  ];
  return [{ type: "pointer", id: "mouse", actions: steps }];
}

/** Waits for a process to write something, and returns the pattern's group. */
function announced(process: ChildProcess, pattern: RegExp): Promise<string> {
  return new Promise((resolve, reject) => {
    let output = "";
    const read = (data: Buffer): void => {
      output += data;
      const found = pattern.exec(output)?.[1];
      if (found) resolve(found);
    };
    process.stdout?.on("data", read);
    process.stderr?.on("data", read);
    process.on("error", reject).on("exit", () => reject(new Error(`It ended: ${output}`)));
  });
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** By WebDriver BiDi. */
export async function startFirefox(program: string, home: string): Promise<Driver> {
  mkdirSync(home, { recursive: true });
  const options = ["--headless", "--profile", home, "--remote-debugging-port", "0"];
  const firefox = spawn(program, options, { env: { ...process.env, HOME: home } });
  const socket = new WebSocket(`${await announced(firefox, /listening on (ws:\S+)\s/)}/session`);
  await once(socket, "open");
  let sent = 0;
  const send = async (method: string, params: object) => {
    const id = ++sent;
    socket.send(JSON.stringify({ id, method, params }));
    for (;;) {
      const [{ data }] = await once(socket, "message");
      const answer = JSON.parse(data);
      if (answer.error) throw new Error(`${method}: ${answer.message}`);
      if (answer.id === id) return answer.result;
    }
  };
  await send("session.new", { capabilities: {} });
  const { context } = (await send("browsingContext.getTree", {})).contexts[0];
  return {
    visit: (url) => send("browsingContext.navigate", { context, url, wait: "complete" }),
    reload: () => send("browsingContext.reload", { context, wait: "complete" }),
    evaluate: async (expression) =>
      (await send("script.evaluate", { expression, target: { context }, awaitPromise: true })).result?.value,
    click: (...press) => send("input.performActions", { context, actions: clickActions(...press) }),
    close: async () => firefox.kill() && once(firefox, "exit"),
  };
}

/** By classic WebDriver, on a virtual screen. */
export async function startWebKit(program: string, home: string): Promise<Driver> {
  const screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp"]);
  const display = `:${await announced(screen, /^(\d+)\n/m)}`;
  const port = await freePort();
  const env = { ...process.env, HOME: home, DISPLAY: display, WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  const driver = spawn(program, [`--port=${port}`], { env, stdio: "ignore" });
  const send = async (path: string, body?: object, method = "POST") => {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };
  await expect(() => send("status", undefined, "GET")).toPass();
  const session = `session/${(await send("session", { capabilities: {} })).sessionId}`;
  return {
    visit: (url) => send(`${session}/url`, { url }),
    reload: () => send(`${session}/refresh`, {}),
    evaluate: (expression) => send(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    click: (...press) => send(`${session}/actions`, { actions: clickActions(...press) }),
    close: () => send(session, undefined, "DELETE").finally(() => [driver, screen].map((process) => process.kill())),
  };
}
