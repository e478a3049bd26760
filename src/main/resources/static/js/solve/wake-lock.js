// Keeps the screen on, since both hands are on the puzzle. Where the browser will not allow it, it dims as usual.

/** @type {Promise<WakeLockSentinel | undefined>} */
let lock = Promise.resolve(undefined);
let wanted = false;

/** @param {boolean} on */
export function keepScreenOn(on) {
  wanted = on;
  lock = lock.then(async (held) => {
    if (!wanted) return held?.release().then(() => undefined);
    return held && !held.released ? held : navigator.wakeLock?.request("screen").catch(() => undefined);
  });
}

// A browser takes the lock back whenever the page is hidden, and some grant it only after a tap.
document.addEventListener("visibilitychange", () => document.hidden || keepScreenOn(wanted));
document.addEventListener("click", () => keepScreenOn(wanted));
