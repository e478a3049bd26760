/** Internal. Gives each cell a tile of its own, at the least total cost. */
@NullMarked
package app.slidewise.puzzle.picture.assignment;

import org.jspecify.annotations.NullMarked;
