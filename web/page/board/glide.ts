/** The time in which a glide loses about two thirds of its speed. */
const DECAY_MS = 220;
/** Speeds, in pixels per millisecond. */
const FLICK = 0.4;
const REST = 0.05;
/** A finger that has rested this long does not flick. */
const RESTED_MS = 60;

/** Scrolls an element with a finger, and on for a moment after a flick. */
export class Glide {
  private speed = { x: 0, y: 0 };
  private latest = 0;
  private frame: number | undefined;

  constructor(private readonly element: Element) {}

  drag(x: number, y: number, now: number): void {
    const time = Math.max(now - this.latest, 8);
    this.speed = { x: (this.speed.x + x / time) / 2, y: (this.speed.y + y / time) / 2 };
    this.latest = now;
    this.element.scrollBy(x, y);
  }

  release(now: number): void {
    const flicked = now - this.latest < RESTED_MS && Math.hypot(this.speed.x, this.speed.y) > FLICK;
    if (flicked && !matchMedia("(prefers-reduced-motion)").matches) this.run(performance.now());
  }

  /** Stops, and tells whether it was gliding. */
  stop(): boolean {
    const gliding = this.frame !== undefined;
    cancelAnimationFrame(this.frame ?? 0);
    this.frame = undefined;
    this.speed = { x: 0, y: 0 };
    return gliding;
  }

  private run(since: number): void {
    this.frame = requestAnimationFrame((now) => {
      const time = Math.max(now - since, 8);
      const { scrollLeft, scrollTop } = this.element;
      this.element.scrollBy(this.speed.x * time, this.speed.y * time);
      const kept = Math.exp(-time / DECAY_MS);
      this.speed = { x: this.speed.x * kept, y: this.speed.y * kept };
      const moved = scrollLeft !== this.element.scrollLeft || scrollTop !== this.element.scrollTop;
      if (moved && Math.hypot(this.speed.x, this.speed.y) > REST) this.run(now);
      else this.stop();
    });
  }
}
