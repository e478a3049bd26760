/** Internal. Finds boards and goals in text, a line at a time. */
@NullMarked
package app.slidewise.puzzle.notation.boardtext;

import org.jspecify.annotations.NullMarked;
