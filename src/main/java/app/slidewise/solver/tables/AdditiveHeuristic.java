package app.slidewise.solver.tables;

import java.util.List;

/**
 * Disjoint pattern databases that together cover every tile (Korf and Felner, 2002). A move slides one tile and so counts
 * in one database, which is why the sum of their distances never overestimates.
 */
public record AdditiveHeuristic(List<PdbLookup> lookups) {}
