/** Internal. Rebuilds a picture from how its pieces' edges fit. Start at {@link Jigsaw}. */
@NullMarked
package app.slidewise.puzzle.picture.jigsaw;

import org.jspecify.annotations.NullMarked;
