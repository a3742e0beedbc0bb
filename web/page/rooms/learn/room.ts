// `#learn` lists the lessons, and `#learn/patterns` has their pictures. Every other path is a course.

import "./style.css";
import { type Full, fullEngine } from "../../engine/full";
import { go, rewrite } from "../../shell/address";
import type { Room } from "../../shell/room";
import { catchUp } from "../../store/findings";
import { make } from "../../ui/dom";
import type { Key } from "../../ui/keys";
import { attempt } from "../../ui/messages";
import { courseAt, findWeaknesses, isLesson } from "./courses";
import { Desk } from "./desk";
import { GALLERY, gallery } from "./gallery";
import { Home } from "./home";
import { readProgress, watchProgress } from "./progress";

class Learn implements Room {
  readonly element: HTMLElement;
  private readonly home = new Home();
  private readonly gallery: HTMLElement;
  private readonly desk = new Desk((lesson) => this.follow(lesson));
  /** The path that is asked for, while the room shows; and that of the course on the desk. */
  private path: string | undefined;
  private coursePath: string | undefined;

  constructor(private readonly engine: Full) {
    this.gallery = gallery(engine.syllabus(readProgress()));
    this.show(this.home.element);
    this.element = make("div", this.home.element, this.gallery, this.desk.element);
    watchProgress(() => this.path === "" && this.home.showSyllabus(engine.syllabus(readProgress())));
  }

  get keys(): Key[] {
    const leave: Key = [["Escape"], "All lessons", () => go("learn")];
    return this.desk.element.hidden ? [leave] : [leave, ...this.desk.keys];
  }

  async enter(path: string): Promise<void> {
    this.path = path;
    if (path === "") this.showHome();
    else if (path === GALLERY) this.show(this.gallery);
    else if (path === this.coursePath) this.show(this.desk.element);
    else await this.begin(path);
  }

  /** A course waits for the way back from another room. */
  leave(): void {
    this.path = undefined;
  }

  private show(screen: HTMLElement): void {
    for (const other of [this.home.element, this.gallery, this.desk.element]) other.hidden = other !== screen;
  }

  private showHome(): void {
    this.coursePath = undefined;
    this.home.showSyllabus(this.engine.syllabus(readProgress()));
    this.show(this.home.element);
    attempt(async () => {
      await catchUp();
      this.home.showWeaknesses(await findWeaknesses());
    });
  }

  private async begin(path: string): Promise<void> {
    this.element.ariaBusy = "true";
    try {
      const course = await courseAt(path, this.engine);
      if (path !== this.path) return course.free();
      this.coursePath = path;
      this.show(this.desk.element);
      this.desk.begin(course);
    } catch (error) {
      if (path !== this.path) return;
      rewrite("learn");
      this.path = "";
      this.showHome();
      throw error;
    } finally {
      this.element.ariaBusy = null;
    }
  }

  /** The address follows the course from lesson to lesson, so that a reload goes on there. */
  private follow(lesson: string): void {
    if (this.path === undefined || !isLesson(this.path)) return;
    this.path = lesson;
    this.coursePath = lesson;
    rewrite("learn", lesson);
  }
}

export async function create(): Promise<Room> {
  return new Learn(await fullEngine());
}
