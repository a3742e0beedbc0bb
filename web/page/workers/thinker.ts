// The worker that deals and thinks, so that the page never waits.

import { begin, deal, Helper, initSync, readFile, review, writeReplay } from "../wasm/engine";

let helper: Helper;

/** The fields of an engine's object, as data that a message can carry. */
function unpack<T extends { free(): void }, K extends keyof T>(object: T, ...names: K[]): Pick<T, K> {
  const fields = Object.fromEntries(names.map((name) => [name, object[name]]));
  object.free();
  return fields as Pick<T, K>;
}

const jobs = {
  begin,
  deal,
  review,
  hint: (record: Uint8Array) => helper.hint(record),
  why: (record: Uint8Array) => helper.why(record),
  chances: (record: Uint8Array) => unpack(helper.chances(record), "chances", "exact"),
  readFile: (bytes: Uint8Array) => unpack(readFile(bytes), "board", "record", "player", "encoding", "moved"),
  writeReplay: (record: Uint8Array, date: number) => unpack(writeReplay(record, date), "bytes", "extension"),
};

export type Jobs = typeof jobs;
export type Request = { job: keyof Jobs; input: unknown[] };
export type Reply = { output: unknown } | { error: string; fatal: boolean };

function answer({ job, input }: Request): Reply {
  try {
    return { output: Reflect.apply(jobs[job], undefined, input) };
  } catch (error) {
    const fatal = error instanceof WebAssembly.RuntimeError;
    return { error: error instanceof Error ? error.message : String(error), fatal };
  }
}

// The first message is the compiled engine. Each later one is answered, in order.
self.onmessage = ({ data }: MessageEvent<WebAssembly.Module | Request>): void => {
  if ("job" in data) {
    self.postMessage(answer(data));
  } else {
    initSync({ module: data });
    helper = new Helper();
  }
};
