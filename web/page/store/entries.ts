// Reading thousands of rows one by one takes most of a second. So their entries are also kept in bundles, each of
// which is thrown away when one of its rows changes, and made again when it is next read.

import { BUNDLE_ROWS, read, type Transaction, tryToWrite } from "./database";

/** The text of each bundle, with `keep` called for those that had to be made. */
async function bundlesOf(
  transaction: Transaction<"readonly" | "readwrite">,
  keep?: (text: string, bundle: number) => Promise<unknown>,
): Promise<string[]> {
  const rows = transaction.objectStore("rows");
  const last = (await rows.openKeyCursor(null, "prev"))?.key ?? 0;
  const textOf = async (_: unknown, bundle: number): Promise<string> => {
    const kept = await transaction.objectStore("bundles").get(bundle);
    if (kept !== undefined) return kept;
    const range = IDBKeyRange.bound(bundle * BUNDLE_ROWS, (bundle + 1) * BUNDLE_ROWS - 1);
    const text = (await rows.getAll(range)).map(({ number, entry }) => `[${number},${entry}]`).join();
    await keep?.(text, bundle);
    return text;
  };
  return Promise.all(Array.from({ length: Math.floor(last / BUNDLE_ROWS) + 1 }, textOf));
}

/** Every entry, as the text that the engine's `history::entries` reads. */
export async function allEntries(): Promise<string> {
  const keeping = (transaction: Transaction<"readwrite">): Promise<string[]> =>
    bundlesOf(transaction, (text, bundle) => transaction.objectStore("bundles").put(text, bundle));
  const bundles = (await tryToWrite(keeping)) ?? (await read(bundlesOf)) ?? [];
  return `[${bundles.filter(Boolean).join()}]`;
}
