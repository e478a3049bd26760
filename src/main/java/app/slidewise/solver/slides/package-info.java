/** Internal. The search for the fewest slides, which docs/slides.md describes. */
@NullMarked
package app.slidewise.solver.slides;

import org.jspecify.annotations.NullMarked;
