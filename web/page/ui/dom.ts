/** The first element under `root` that a selector finds, which must be of this kind. */
export function within<T extends Element>(root: ParentNode, selector: string, kind: new () => T): T {
  const element = root.querySelector(selector);
  if (!(element instanceof kind)) throw new Error(`The page has no ${selector}.`);
  return element;
}

/** A form's field with this name, which must be of this kind. */
export function field<T extends Element>(form: HTMLFormElement, name: string, kind: new () => T): T {
  return within(form, `[name="${name}"]`, kind);
}

/** A new element. Strings become text, never markup. */
export function make<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[K] {
  const element = document.createElement(tag);
  element.append(...children);
  return element;
}

/** A new `div` of a class. */
export function box(className: string, ...children: (Node | string)[]): HTMLDivElement {
  return Object.assign(make("div", ...children), { className });
}

/** The outer element of one of our own HTML files. Never give it a user's text. */
export function fromHtml(html: string): HTMLElement {
  const template = make("template");
  template.innerHTML = html;
  return document.adoptNode(within(template.content, "*", HTMLElement));
}

/** One of style/icons.css. */
export function icon(name: string): HTMLElement {
  const element = make("i");
  element.dataset.icon = name;
  return element;
}

export function button(text: string, run: () => unknown, iconName?: string): HTMLButtonElement {
  const element = make("button", ...(iconName ? [icon(iconName)] : []), text);
  element.type = "button";
  element.addEventListener("click", run);
  return element;
}

/** A button that shows only an icon. */
export function iconButton(label: string, run: () => unknown, iconName: string): HTMLButtonElement {
  return Object.assign(button("", run, iconName), { ariaLabel: label, title: label });
}

/** Changes an element's text only if it differs, so that a screen reader does not repeat it. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** Sets an attribute, or removes it. */
export function setAttribute(element: Element, name: string, value: string | undefined): void {
  if (value === undefined) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}
