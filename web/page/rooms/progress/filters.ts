import { field, fromHtml, setText, within } from "../../ui/dom";
import type { Filter, FilterChoices } from "../../wasm/full";
import html from "./filters.html";

/** The fields that are in sight even while the others are folded away. */
const IN_SIGHT = ["kind", "sort"];

function yesOrNo(answer: string): boolean | undefined {
  return answer ? answer === "yes" : undefined;
}

/** The moment at which a date begins here, so many days on. */
function midnight(date: string, daysOn: number): number | undefined {
  const moment = new Date(`${date}T00:00`);
  return date ? moment.setDate(moment.getDate() + daysOn) : undefined;
}

/** Which games to look at, and in what order. */
export class Filters {
  readonly element = fromHtml(html) as HTMLFormElement;
  private chosen = new URLSearchParams();

  constructor(private readonly onChange: () => void) {
    this.element.addEventListener("change", ({ target }) => {
      const { name } = target as HTMLInputElement;
      this.set({ [name]: String(new FormData(this.element).get(name) ?? "") });
    });
    this.element.addEventListener("submit", (event) => event.preventDefault());
    within(this.element, "#clear-filters", HTMLElement).addEventListener("click", () => {
      this.options = "";
      onChange();
    });
  }

  /** What is chosen, as it stands in the address. */
  get options(): string {
    return this.chosen.toString();
  }

  set options(options: string) {
    this.chosen = new URLSearchParams(options);
    this.fill();
  }

  get(name: string): string {
    return this.chosen.get(name) ?? "";
  }

  set(values: Record<string, string>): void {
    for (const [name, value] of Object.entries(values)) {
      if (value) this.chosen.set(name, value);
      else this.chosen.delete(name);
    }
    this.fill();
    this.onChange();
  }

  offer({ kinds, results, figures }: FilterChoices): void {
    const list = (name: string, none: string, choices: [string, string][]): void => {
      const options = choices.map(([value, label]) => new Option(label, value));
      field(this.element, name, HTMLSelectElement).replaceChildren(new Option(none, ""), ...options);
    };
    list("kind", "all boards", kinds);
    list("result", "any", results);
    list("sort", "Date", figures);
    this.fill();
  }

  filter(): Filter {
    return {
      kind: this.get("kind"),
      result: this.get("result"),
      player: this.get("player"),
      bbbv: this.get("bbbv"),
      sort: this.get("sort"),
      since: midnight(this.get("from"), 0),
      until: midnight(this.get("to"), 1),
      own: yesOrNo(this.get("own")),
      flagless: yesOrNo(this.get("flagless")),
      reversed: this.get("reversed") === "yes",
    };
  }

  private fill(): void {
    for (const control of this.element.querySelectorAll<HTMLInputElement>("[name]")) {
      const value = this.get(control.name);
      if (control.type === "checkbox") control.checked = value === "yes";
      else if (control.value !== value) control.value = value;
    }
    const folded = [...this.chosen.keys()].filter((name) => !IN_SIGHT.includes(name)).length;
    setText(within(this.element, "#filters-set", HTMLElement), folded ? ` (${folded} set)` : "");
  }
}
