export interface Reviewed {
  record: Uint8Array;
  player?: string;
}

const reviewed: Reviewed[] = [];

/** Keeps a game for as long as the page lasts, and returns its key. */
export function keepForReview(game: Reviewed): string {
  return String(reviewed.push(game) - 1);
}

export function gameOf(key: string): Reviewed | undefined {
  return reviewed[Number(key)];
}
