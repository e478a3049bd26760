package app.slidewise.solver.ida;

import app.slidewise.puzzle.board.Direction;
import app.slidewise.puzzle.board.Puzzle;
import app.slidewise.puzzle.board.Route;
import app.slidewise.solver.runtime.DeepeningSearch;
import app.slidewise.solver.runtime.SearchBudget;
import app.slidewise.solver.tables.Tables;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/**
 * IDA* on pattern databases, for one puzzle in one direction. It pins its tables until it is closed, and starts again
 * from the root whenever stronger ones arrive.
 *
 * <p>A search can run backwards, from the goal to the board. Both directions have the same shortest routes, but one
 * groups the tiles by where they end and the other by where they start. So a proof in one direction is often several
 * times smaller than in the other. Routes are always returned from the board to the goal.
 */
public final class IdaSearch implements DeepeningSearch, AutoCloseable {

    /** On boards of this size most proofs take many seconds. */
    public static final int FEWEST_CELLS_FOR_LONG_PROOFS = 24;

    /** Nodes have room for a route this much longer than the Manhattan distance, which is nearly always enough. */
    private static final int SPARE_MOVES = 22;

    /** As it is searched, so reversed in a backward search. */
    private final Puzzle puzzle;

    private final boolean backwards;
    private final Route opening;
    private final Puzzle start;
    private final SearchBudget budget;
    private final HeuristicProvider provider;
    private final NavigableMap<Integer, Long> nodesByBound = new TreeMap<>();
    private FrontierSearch search;
    private int boundBeforeRestart;
    private int upgrades;

    private IdaSearch(Puzzle original, boolean backwards, Route opening, Tables tables, SearchBudget budget) {
        puzzle = backwards ? original.reversed() : original;
        this.backwards = backwards;
        this.opening = opening;
        this.budget = budget;
        start = opening.length() == 0 ? puzzle : puzzle.after(opening);
        provider = new HeuristicProvider(tables, puzzle.goal(), budget);
        try {
            provider.refresh();
            search = fromRoot(start.manhattan() + SPARE_MOVES);
        } catch (RuntimeException | Error failure) {
            provider.close();
            throw failure;
        }
    }

    /** Searches the routes that begin with an opening, which may be empty. */
    public static IdaSearch forwards(Puzzle puzzle, Route opening, Tables tables, SearchBudget budget) {
        return new IdaSearch(puzzle, false, opening, tables, budget);
    }

    public static IdaSearch backwards(Puzzle puzzle, Tables tables, SearchBudget budget) {
        return new IdaSearch(puzzle, true, Route.EMPTY, tables, budget);
    }

    /** After an opening, this leaves out routes that move pruning rejects for an equal one with another opening. */
    @Override
    public int bound() {
        return Math.max(boundBeforeRestart, opening.length() + search.bound());
    }

    @Override
    public int nextBound(int wanted) {
        // All routes of one puzzle have the same parity.
        int reachable = wanted - Math.floorMod(wanted - bound(), 2);
        return opening.length() + search.nextBound(reachable - opening.length());
    }

    @Override
    public Optional<Route> iterate(int wanted) {
        int next = nextBound(wanted);
        if (next - opening.length() > search.layout.longest()) {
            restart(next - opening.length());
            next = nextBound(wanted);
        }
        long before = budget.nodes();
        Optional<Route> found = search.iterate(next - opening.length());
        if (opening.length() + search.bound() > next) {
            nodesByBound.put(next, budget.nodes() - before);
        }
        if (found.isEmpty() && !budget.spent()) {
            refresh();
        }
        return found.map(route -> asPlayed(opening.then(route)));
    }

    /** A guess at the size of the next iteration, if it finds nothing. */
    public double expectedNodes() {
        return search.expectedNodes();
    }

    /** Takes up any stronger tables that have arrived. */
    public void refresh() {
        if (provider.refresh()) {
            upgrades++;
            nodesByBound.clear();
            restart(search.layout.longest());
        }
    }

    /** How often the search has moved to stronger tables or move pruning. */
    public int upgrades() {
        return upgrades;
    }

    /** Whether this search made fewer nodes than another, at the highest bound that both have searched. */
    public boolean easierThan(IdaSearch other) {
        for (var iteration : nodesByBound.descendingMap().entrySet()) {
            Long others = other.nodesByBound.get(iteration.getKey());
            if (others != null) {
                return iteration.getValue() < others;
            }
        }
        return search.bound() > other.search.bound() && nodesByBound.isEmpty();
    }

    /** Nodes for a beam on this search's tables, in its direction. The beam must call {@link #checkIn}. */
    public NodeLayout layoutForBeam(int longest) {
        MovePruningFsm fsm = MovePruning.inverseOnly(puzzle.size());
        return NodeLayout.withBoards(
                puzzle, provider.heuristics(), fsm, fsm.start(puzzle.board().gap()), longest);
    }

    /** Counts a beam's nodes, and tells whether it may go on. If not, a {@link #refresh} may be due. */
    public boolean checkIn(long nodes) {
        return provider.checkIn(nodes);
    }

    /** Turns a route in this search's direction into one from the board to the goal. */
    public Route asPlayed(Route route) {
        return backwards ? route.reversed() : route;
    }

    private void restart(int longest) {
        boundBeforeRestart = bound();
        FrontierSearch used = search;
        search = fromRoot(longest);
        used.close();
    }

    private FrontierSearch fromRoot(int longest) {
        MovePruningFsm fsm = provider.fsm();
        int state = fsm.start(puzzle.board().gap());
        for (Direction move : opening.moves()) {
            // After a move that it would prune, the automaton starts afresh. That is safe, as it then prunes less.
            state = MovePruningFsm.allows(state, move.ordinal())
                    ? fsm.next(state, move.ordinal())
                    : fsm.start(DuplicatePaths.gapAfter(puzzle.size(), MovePruningFsm.gap(state), move.ordinal()));
        }
        NodeLayout layout = NodeLayout.fastest(start, provider.heuristics(), fsm, state, longest);
        return new FrontierSearch(
                layout, provider, budget, new CutOffPaths(layout, opening, backwards, budget.paths()));
    }

    @Override
    public void close() {
        provider.close();
        search.close();
    }
}
