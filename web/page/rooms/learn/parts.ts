// What the list of lessons and the gallery both use.

import type { Face } from "../../board/face";
import { picture } from "../../board/picture";
import { addressOf } from "../../shell/address";
import { make } from "../../ui/dom";
import type { Illustration, LessonCard } from "../../wasm/full";

export function link(path: string, className: string, ...children: (Node | string)[]): HTMLAnchorElement {
  return Object.assign(make("a", ...children), { href: addressOf("learn", path), className });
}

export function facesOf({ looks, remark }: Illustration): Face[] {
  const marks = new Map(remark.marks);
  return looks.map((look, cell) => ({ look, mark: marks.get(cell) }));
}

/** Without a label it is only an ornament. */
export function drawing(illustration: Illustration, label?: string): HTMLElement {
  const element = picture(illustration.width, facesOf(illustration), label ?? "");
  if (!label) element.ariaHidden = "true";
  return element;
}

/** The lessons under the heading of their part, in order. */
export function byPart(lessons: LessonCard[]): [part: string, lessons: LessonCard[]][] {
  const parts = new Set(lessons.map(({ part }) => part));
  return [...parts].map((part) => [part, lessons.filter((lesson) => lesson.part === part)]);
}
