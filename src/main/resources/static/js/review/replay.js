// The replay page.
import { createStage } from "./stage.js";

createStage().playSoon();
