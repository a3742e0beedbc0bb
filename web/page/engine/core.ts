// The small module: all that a game needs up to its end, and nothing else.

import init from "../wasm/core";
import { lazy, load, Thinker } from "./thinker";

type Core = typeof import("../wasm/core");

const engine = lazy(() => load(CORE_FILES));

/** The worker that deals boards. */
export const dealer = new Thinker<Core>(engine);

/** Unpacks the full module in a worker of its own, as the dealer's may be busy or cancelled. */
export async function unpack(packed: Uint8Array): Promise<Uint8Array> {
  const unpacker = new Thinker<Core>(engine);
  return unpacker.ask("unpack", packed, (await engine()).bytes).finally(() => unpacker.stop());
}

/** After this, what wasm/core exports can be called. */
export async function startCore(): Promise<void> {
  await init({ module_or_path: (await engine()).module });
  dealer.start();
}
