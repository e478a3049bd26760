// The sender's page of a challenge.
import { offerShareButtons } from "../site/share-button.js";

offerShareButtons();
