// Clicks and taps that were not meant, and taps that the browser would lose.

/** The longest time between the halves of a double click or tap. */
export const DOUBLE_MS = 500;
/** How far apart the halves of a double click or tap may land, in pixels. */
const MOUSE_SLIP = 4;
const FINGER_SLIP = 30;
const CONTROLS = "button, a, summary, [role=gridcell]";

interface Press {
  x: number;
  y: number;
  time: number;
  control: Element;
  label: string | null;
}

function controlOf(target: EventTarget | null): Element | null {
  return target instanceof Element ? target.closest(CONTROLS) : null;
}

function labelOf(control: Element): string | null {
  return control.ariaLabel ?? control.textContent;
}

/** Whether a press is the second half of a double one, whose first half has put something else there. */
function isStray(event: PointerEvent, first: Press): boolean {
  const slip = event.pointerType === "mouse" ? MOUSE_SLIP : FINGER_SLIP;
  if (event.timeStamp - first.time > DOUBLE_MS || Math.hypot(event.x - first.x, event.y - first.y) > slip) return false;
  const there = controlOf(document.elementFromPoint(first.x, first.y));
  return there !== first.control && (there === null || labelOf(there) !== first.label);
}

/** The second half of a double click or tap never lands on what has appeared under it. */
export function ignoreStrayClicks(): void {
  let first: Press | undefined;
  let stray = false;
  const ignore = (event: UIEvent): void => {
    const byKeyboard = event.type === "click" && event.detail === 0;
    if (!stray || byKeyboard) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  const press = (event: PointerEvent): void => {
    stray = first !== undefined && isStray(event, first);
    const control = controlOf(event.target);
    if (stray) ignore(event);
    else if (control) first = { x: event.x, y: event.y, time: event.timeStamp, control, label: labelOf(control) };
    else first = undefined;
  };
  addEventListener("pointerdown", press, true);
  for (const type of ["mousedown", "click"] as const) addEventListener(type, ignore, true);
}

/** While one finger rests on the screen, a browser makes no click of another's tap. */
export function clickBesideRestingFinger(): void {
  let pressed: Element | null = null;
  addEventListener("pointerdown", ({ isPrimary, target }) => {
    pressed = isPrimary ? null : controlOf(target);
  });
  addEventListener("pointerup", ({ isPrimary, x, y }) => {
    const isTap = !isPrimary && pressed === controlOf(document.elementFromPoint(x, y));
    if (isTap && pressed instanceof HTMLElement && pressed.matches("button, a")) pressed.click();
    pressed = null;
  });
}

/** The board takes pinches for itself, but not while the whole page is zoomed: that could then never be undone. */
export function watchPageZoom(): void {
  visualViewport?.addEventListener("resize", () => {
    document.documentElement.classList.toggle("magnified", (visualViewport?.scale ?? 1) > 1.01);
  });
}
