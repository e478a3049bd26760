/** Internal. The service worker, which opens the game when there is no network. */
@NullMarked
package app.slidewise.web.offline;

import org.jspecify.annotations.NullMarked;
