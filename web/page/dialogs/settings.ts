import type { App } from "../app";
import { field, find } from "../dom";
import { CELL_SIZES, type Settings, settings, THEMES } from "../store/settings";

const form = find("settings-form", HTMLFormElement);
const LISTS = ["theme", "cellSize"] as const;
const SWITCHES = ["questionMarks", "flagNeighbours", "letterKeys"] as const;

export function showTheme({ theme }: Settings): void {
  document.documentElement.dataset.theme = theme;
}

function fill(current: Settings): void {
  for (const name of LISTS) field(form, name, HTMLSelectElement).value = current[name];
  for (const name of SWITCHES) field(form, name, HTMLInputElement).checked = current[name];
}

export function applySettings(app: App, chosen: Settings): void {
  const resized = chosen.cellSize !== app.settings.cellSize;
  app.settings = chosen;
  settings.write(chosen);
  showTheme(chosen);
  fill(chosen);
  if (resized) app.fit();
}

export function setUpSettings(app: App): void {
  const sizeName = (size: string): string => (Number(size) ? `${size} pixels` : "fit the screen");
  field(form, "theme", HTMLSelectElement).append(...THEMES.map((theme) => new Option(theme)));
  field(form, "cellSize", HTMLSelectElement).append(...CELL_SIZES.map((size) => new Option(sizeName(size), size)));
  fill(app.settings);
  form.addEventListener("change", () => {
    const chosen = { ...app.settings };
    for (const name of LISTS) chosen[name] = field(form, name, HTMLSelectElement).value;
    for (const name of SWITCHES) chosen[name] = field(form, name, HTMLInputElement).checked;
    app.update(() => applySettings(app, chosen));
  });
}
