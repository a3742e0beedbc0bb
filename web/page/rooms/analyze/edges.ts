import { Dialog } from "../../ui/dialog";
import { box, button, make, setText } from "../../ui/dom";
import { EDGES, type Edge, heightOf, type Position, resized, withSetup } from "./position";

const BEYOND: Record<Edge, string> = { top: "above", right: "to the right", bottom: "below", left: "to the left" };

/** The dialog that says where the board goes on, and adds or removes rows and columns. */
export class EdgesDialog {
  private readonly boxes = new Map<Edge, HTMLInputElement>();
  private readonly size = Object.assign(make("p"), { role: "status" });
  private readonly dialog: Dialog;

  constructor(private readonly change: (edit: (position: Position) => Position | undefined) => void) {
    const why = make("p", "Where the board goes on, a number at the edge may count cells that are not shown.");
    why.className = "aside";
    this.dialog = new Dialog("Edges", why, box("analyze-edges", ...EDGES.map((edge) => this.row(edge))), this.size);
  }

  open(): void {
    this.dialog.open();
  }

  show({ setup }: Position): void {
    for (const [edge, check] of this.boxes) check.checked = setup.cut.includes(edge);
    setText(this.size, `Shown: ${setup.width} cells wide and ${heightOf(setup)} high.`);
  }

  private row(edge: Edge): HTMLElement {
    const check = Object.assign(make("input"), { type: "checkbox" });
    this.boxes.set(edge, check);
    check.onchange = (): void => {
      const cut = EDGES.filter((each) => this.boxes.get(each)?.checked);
      this.change((position) => withSetup(position, { cut }));
    };
    const line = edge === "top" || edge === "bottom" ? "row" : "column";
    const resize = (sign: string, verb: string, lines: 1 | -1): HTMLElement => {
      const control = button(sign, () => this.change((position) => resized(position, edge, lines)));
      control.ariaLabel = control.title = `${verb} a ${line} at the ${edge}`;
      return control;
    };
    const label = Object.assign(make("label", check, `Goes on ${BEYOND[edge]}`), { className: "check" });
    return make("div", label, resize("−", "Remove", -1), make("span", line), resize("+", "Add", 1));
  }
}
