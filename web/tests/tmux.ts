import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { PROGRAM } from "./native";
import { expect } from "./support";

/** The native program on a terminal, with its settings and history in `home`. */
export class Terminal {
  private runs = 0;

  constructor(private readonly home: string) {}

  /** The pane outlasts the program, so that its last words can be read. */
  start(options: string): void {
    this.runs += 1;
    const command = `'${PROGRAM}' ${options}; sleep 180`;
    this.tmux("new-session", "-d", "-x", "200", "-y", "60", "-e", `MINESWEEPER_HOME=${this.home}`, command);
  }

  stop(): void {
    this.tmux("kill-server");
  }

  /** Presses keys, by tmux's names for them. */
  press(...keys: string[]): void {
    this.tmux("send-keys", ...keys);
  }

  /** What is on the screen, as one line. */
  text(): string {
    return this.tmux("capture-pane", "-p", "-J").replace(/\s+/g, " ");
  }

  async shows(text: string): Promise<void> {
    await expect.poll(() => this.text()).toContain(text);
  }

  /** Each run has a server of its own, as that of the last may still be ending. */
  private tmux(...command: string[]): string {
    const env = { ...process.env, LANG: "C.UTF-8" };
    const options = ["-u", "-f", "/dev/null", "-S", join(this.home, `tmux-${this.runs}`)];
    return execFileSync("tmux", [...options, ...command], { env, encoding: "utf8" });
  }
}
