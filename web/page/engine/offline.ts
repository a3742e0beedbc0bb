// The page's end of the offline copy. Browsers keep one only of a site on HTTPS or on this computer, and the game
// works without.

/** Keeps the rest of the site too, once the player has reached beyond the first click. */
export function keepWholeSite(): void {
  navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage("whole"));
}

/** Keeps what the first click needs, and on a home screen everything. */
export function keepOffline(): void {
  navigator.serviceWorker?.register("offline.js").catch(() => undefined);
  addEventListener("appinstalled", keepWholeSite);
  if (matchMedia("(display-mode: standalone)").matches) keepWholeSite();
}
