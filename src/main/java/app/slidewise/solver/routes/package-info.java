/** Every shortest route of a puzzle, counted and listed. */
@NullMarked
package app.slidewise.solver.routes;

import org.jspecify.annotations.NullMarked;
