package app.slidewise.solver.search;

import app.slidewise.puzzle.board.Route;

/**
 * A path that IDA* followed and gave up, because no route that begins with it can stay within the limit.
 *
 * @param limit the bound of the iteration: it looked for a route of at most this length
 * @param path the moves made; the last is the one that went over the limit
 * @param toGo at least this many more would have been needed after the path
 * @param fromGoal whether the path is played from the goal, as the search was running backwards
 */
public record TriedPath(int limit, Route path, int toGo, boolean fromGoal) {}
