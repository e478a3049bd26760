/** Internal. Finds and reads boards of numbered tiles. Start at {@link NumberReader}. */
@NullMarked
package app.slidewise.puzzle.picture.numbers;

import org.jspecify.annotations.NullMarked;
