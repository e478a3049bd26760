/** Zero-aware pattern databases: their layout, building and cache. Internal, except for {@code Tables}. */
@NullMarked
package app.slidewise.solver.tables;

import org.jspecify.annotations.NullMarked;
