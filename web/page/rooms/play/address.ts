// The table and the address keep in step. Each step of the browser's history remembers its game, so that Back
// leads from a friend's link to one's own game.

import { here } from "../../shell/address";
import { PLAY_ON, takeRecord } from "../../shell/open";
import { rowOf } from "../../store/games";
import { explain } from "../../ui/messages";
import { readChoice } from "../../wasm/core";
import { choiceIn, linkTo } from "./link";
import type { Play } from "./play";
import type { Table } from "./table";

export function showAddress({ slot, link }: Play): void {
  if (here().room !== "play") return;
  try {
    history.replaceState({ game: slot.id }, "", linkTo(link));
  } catch {
    // Safari refuses when a key that is held down starts game after game.
  }
}

async function openPath(table: Table, path: string): Promise<void> {
  if (path === PLAY_ON) {
    const record = takeRecord();
    if (record) table.playOn(record);
    return;
  }
  const row = await rowOf(Number(path));
  if (!row || !(await table.goOn(row.id))) throw new Error(`No game ${path} is stored in this browser.`);
}

async function openLink(table: Table, choice: string): Promise<void> {
  try {
    await table.visit(choice);
  } catch (error) {
    throw new Error(`This link does not open a board. ${explain(error)}`);
  }
}

/** Whether `#daily` has come to mean another day than that of a game which is over. */
function isOutdated({ link, state }: Play): boolean {
  return link !== undefined && state.status !== "playing" && readChoice(link).daily !== state.daily;
}

async function openStep(table: Table, id: string, choice: string): Promise<void> {
  const isHere = id === table.play.slot.id;
  if (!isHere && !choice && !table.play.link) return;
  if (isHere || (await table.takeUp(id, "wait")) === "taken") {
    if (!isHere) table.play.resume("tab");
    if (!isOutdated(table.play)) return;
  }
  if (choice) await openLink(table, choice);
  else table.startUsual("waits");
}

/** Shows the game that the address names. */
export async function followAddress(table: Table): Promise<void> {
  const { room, path } = here();
  const step: unknown = history.state?.game;
  const choice = choiceIn(new URL(location.href));
  if (room !== "play") return;
  if (path) await openPath(table, path);
  else if (typeof step === "string") await openStep(table, step, choice);
  else if (choice) await openLink(table, choice);
  showAddress(table.play);
}
