/** The solver's public entry point: {@code Solver}, and the values that it takes and gives. */
@NullMarked
package app.slidewise.solver.search;

import org.jspecify.annotations.NullMarked;
