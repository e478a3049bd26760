// The list of unfinished games. Moves that still wait in this browser are sent first, so that no game is missing.
import { GameSync } from "./game-sync.js";

const LONGEST_WAIT_MILLIS = 60_000;

const ignore = () => {};
const { outbox } = new GameSync({ acknowledged: ignore, overtaken: ignore, branched: ignore, warn: ignore });
if (outbox.waiting.length > 0) {
  await outbox.settle(LONGEST_WAIT_MILLIS);
  if (outbox.waiting.length === 0) location.reload();
}
