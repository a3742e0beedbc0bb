import { CELL_SIZES, changeSettings, settings, THEMES } from "../store/settings";
import { Dialog } from "../ui/dialog";
import { fromHtml, within } from "../ui/dom";
import { speak } from "../ui/messages";
import html from "./settings.html";

function showTheme(): void {
  document.documentElement.dataset.theme = settings.read().theme;
  const bar = within(document, "meta[name=theme-color]", HTMLMetaElement);
  bar.content = getComputedStyle(document.body).backgroundColor;
}

export function followTheme(): void {
  showTheme();
  settings.watch(showTheme);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", showTheme);
}

export function nextTheme(): void {
  const theme = THEMES[(THEMES.indexOf(settings.read().theme) + 1) % THEMES.length];
  changeSettings({ theme });
  speak(`Theme: ${theme}.`);
}

/** Each field of the form has the name of its setting. */
export function settingsDialog(): Dialog {
  const form = fromHtml(html);
  const sizeOption = (size: string): HTMLOptionElement =>
    new Option(Number(size) ? `${size} pixels` : "fit the screen", size);
  within(form, "[name=theme]", HTMLSelectElement).append(...THEMES.map((theme) => new Option(theme)));
  within(form, "[name=cellSize]", HTMLSelectElement).append(...CELL_SIZES.map(sizeOption));

  const fill = (): void => {
    for (const [name, value] of Object.entries(settings.read())) {
      const control = form.querySelector(`[name=${name}]`);
      if (control instanceof HTMLSelectElement) control.value = value;
      if (control instanceof HTMLInputElement) control.checked = value;
    }
  };
  fill();
  settings.watch(fill);
  form.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLSelectElement) changeSettings({ [target.name]: target.value });
    if (target instanceof HTMLInputElement) changeSettings({ [target.name]: target.checked });
  });
  return new Dialog("Settings", form);
}
