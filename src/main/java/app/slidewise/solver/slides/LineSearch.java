package app.slidewise.solver.slides;

import app.slidewise.puzzle.board.Board;
import app.slidewise.puzzle.board.Puzzle;
import app.slidewise.puzzle.board.Route;
import app.slidewise.puzzle.board.Size;
import app.slidewise.solver.runtime.Activity;
import app.slidewise.solver.runtime.BranchTally;
import app.slidewise.solver.runtime.DeepeningSearch;
import app.slidewise.solver.runtime.SearchBudget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The iterations of IDA* over the {@link LineGraph}, with the greatest of several tables as the heuristic.
 *
 * <p>Each table is read for the board and for its mirror image; each such reading is a <i>view</i>. For every view a
 * node holds its word and its <i>slack</i>: half of what is left of the bound beyond that view's distance. A step away
 * from the target uses one unit of slack, and a node with too little in any view is cut off.
 *
 * <p>Nearly all the time goes on table reads that miss the cache. So the search is depth-first over batches: it makes
 * all children of a batch, and filters them through one view at a time, in loops without branches whose reads overlap.
 * The price is up to a batch of needless nodes at each depth in the last iteration.
 *
 * <p>The last slide may run along the goal's row or along its column, and each is searched for in turn. The column is
 * a row of the transposed puzzle. Where that would need other tables, the search instead aims at the row with one more
 * step to spare, and stops one step short.
 */
final class LineSearch implements DeepeningSearch {

    private static final int BATCH = 128;

    /** A tally takes one node of every so many batches, once the iteration has had so many. */
    private static final int BATCHES_PER_SAMPLE = 16;

    private static final int BATCHES_BEFORE_SAMPLING = 1024;

    private record View(SlideTable table, boolean mirrored) {}

    /** A node's word and distance in one view. */
    private record Projection(int word, int distance) {}

    /** A node to start from, as each view sees it. Its step is the board itself. */
    private record Root(int step, List<Projection> projections) {

        int estimate() {
            return projections.stream().mapToInt(Projection::distance).max().orElseThrow();
        }
    }

    /** One of the two ends: the goal's row node when no step is spare, and otherwise its column node. */
    private record Target(Orientation orientation, int spareSteps, Root row, Root column) {}

    /** The children of one batch. Only those listed in {@code live} passed every view. */
    private static final class Level {
        final int[] live;
        final int[] parent;
        final int[] step;

        /** By view: the slack in the upper half, and the word in the lower. */
        final long[][] state;

        Level(int views, int capacity) {
            live = new int[capacity];
            parent = new int[capacity];
            step = new int[capacity];
            state = new long[views][capacity];
        }
    }

    private final Puzzle puzzle;
    private final SlideTables held;
    private final @Nullable BranchTally tally;
    private final LineGraph graph;
    private final SearchBudget budget;
    private final List<View> views = new ArrayList<>();
    private final List<Level> levels = new ArrayList<>();
    private final List<Target> targets;
    private final int[] entries;
    private int bound = Integer.MAX_VALUE;
    private boolean stopped;
    private int limit;
    private double done;
    private int batchesTallied;

    /** A search for an unsolved puzzle, on the tables for its goal's {@link Orientation#best best orientation}. */
    LineSearch(Puzzle puzzle, SlideTables held, SearchBudget budget) {
        this.puzzle = puzzle;
        this.held = held;
        tally = BranchTally.ifWatched(budget);
        List<SlideTable> tables = held.ready();
        this.budget = budget;
        graph = tables.get(0).graph;
        entries = new int[BATCH * (Math.max(graph.size.rows(), graph.size.columns()) - 1)];
        for (boolean mirrored : new boolean[] {false, true}) {
            tables.forEach(table -> views.add(new View(table, mirrored)));
        }
        Board goal = puzzle.goal();
        Orientation best = Orientation.best(goal);
        Orientation other = Orientation.of(goal, !best.transposed());
        boolean sameTables = other.size().equals(best.size()) && other.gapRow(goal) == best.gapRow(goal);
        Target row = target(best);
        targets = List.of(row, sameTables ? target(other) : new Target(best, 1, row.row(), row.column()));
        for (Target target : targets) {
            int steps = Math.min(target.row().estimate(), target.column().estimate());
            bound = Math.min(bound, Math.max(1, steps + 1 - target.spareSteps()));
        }
    }

    private Target target(Orientation orientation) {
        Board board = orientation.turn(puzzle.board());
        Board goal = orientation.turn(puzzle.goal());
        int row = graph.size.row(board.gap());
        int column = graph.columnLine(graph.size.column(board.gap()));
        List<Projection> ofRow = new ArrayList<>();
        List<Projection> ofColumn = new ArrayList<>();
        for (View view : views) {
            SlideTable table = view.table();
            int step = graph.steps(view.mirrored())[LineGraph.step(row, column)];
            int word = word(view, board, goal);
            int distance = table.distance(word, row);
            ofRow.add(new Projection(word, distance));
            int columnWord = graph.after(word, step, true);
            boolean farther = table.bit(table.entry(columnWord, LineGraph.to(step))) == (distance >> 1 & 1);
            ofColumn.add(new Projection(columnWord, distance + (farther ? 1 : -1)));
        }
        return new Target(
                orientation,
                0,
                new Root(LineGraph.step(column, row), ofRow),
                new Root(LineGraph.step(row, column), ofColumn));
    }

    /** The word of a board's row node in one view. */
    private static int word(View view, Board board, Board goal) {
        int[] colours = new int[board.size().cells()];
        int[] homeOrder = readingOrder(goal, view.mirrored());
        for (int place = 0; place < homeOrder.length; place++) {
            colours[homeOrder[place]] = view.table().colouring >>> (2 * place) & 3;
        }
        int word = 0;
        int[] order = readingOrder(board, view.mirrored());
        for (int place = 0; place < order.length; place++) {
            word |= colours[order[place]] << (2 * place);
        }
        return word;
    }

    private static int[] readingOrder(Board board, boolean mirrored) {
        Size size = board.size();
        int[] order = new int[size.cells() - 1];
        for (int cell = 0, place = 0; cell < size.cells(); cell++) {
            int tile = board.tileAt(mirrored ? cell + size.columns() - 1 - 2 * size.column(cell) : cell);
            if (tile != Board.GAP) {
                order[place++] = tile;
            }
        }
        return order;
    }

    @Override
    public int bound() {
        return bound;
    }

    @Override
    public Optional<Route> iterate(int wanted) {
        limit = bound;
        done = 0;
        batchesTallied = 0;
        if (tally != null) {
            tally.nextIteration();
        }
        for (Target target : targets) {
            int steps = bound - 1 + target.spareSteps();
            Root root = steps % 2 == 0 ? target.row() : target.column();
            if (root.estimate() <= steps) {
                Level top = level(0);
                top.step[0] = root.step();
                for (int v = 0; v < views.size(); v++) {
                    Projection seen = root.projections().get(v);
                    top.state[v][0] = (long) ((steps - seen.distance()) / 2) << 32 | seen.word();
                }
                Route route = descend(target, 0, 1, steps, 1.0 / targets.size());
                if (route != null) {
                    return Optional.of(route);
                }
            }
        }
        bound += stopped ? 0 : 1;
        return Optional.empty();
    }

    @Override
    public Activity activity() {
        return Activity.iteration(limit, done, bound > limit, tally);
    }

    @Override
    public void close() {
        held.close();
    }

    private Level level(int depth) {
        if (depth == levels.size()) {
            levels.add(new Level(views.size(), depth == 0 ? 1 : entries.length));
        }
        return levels.get(depth);
    }

    /**
     * Searches below the live nodes of a level, which are so many steps from the bound.
     *
     * @param share their part of the iteration, which their batches divide evenly
     */
    private @Nullable Route descend(Target target, int depth, int count, int stepsLeft, double share) {
        if (stepsLeft == target.spareSteps()) {
            return solution(target, depth, count);
        }
        Level parents = level(depth);
        Level children = level(depth + 1);
        int batches = (count + BATCH - 1) / BATCH;
        for (int batch = 0; batch < batches && !stopped; batch++) {
            boolean fromRow = stepsLeft % 2 == 0;
            int live = generate(parents, count * batch / batches, count * (batch + 1) / batches, children, fromRow);
            if (tally != null) {
                sample(tally, target, depth + 1, live);
            }
            stopped = !budget.checkIn(live);
            for (int v = 0; v < views.size() && live > 0; v++) {
                locate(views.get(v), parents.state[v], children, children.state[v], live, fromRow);
                fetch(views.get(v).table(), live);
                live = filter(children.live, children.state[v], live, (stepsLeft - 1) >> 1);
            }
            Route route = live == 0 ? null : descend(target, depth + 1, live, stepsLeft - 1, share / batches);
            done += live == 0 ? share / batches : 0;
            if (route != null) {
                return route;
            }
        }
        return null;
    }

    /** Credits a batch of children to the branch of one of them. */
    private void sample(BranchTally branches, Target target, int depth, int children) {
        int batches = ++batchesTallied > BATCHES_BEFORE_SAMPLING ? BATCHES_PER_SAMPLE : 1;
        if (batchesTallied % batches == 0) {
            Route path = GapPath.route(puzzle.size(), stops(target, depth, batchesTallied / batches % children));
            branches.add(BranchTally.key(path), (long) batches * children);
        }
    }

    /** Lists every step from some parents, except each one's step back. */
    private int generate(Level parents, int from, int to, Level children, boolean fromRow) {
        int first = graph.first(!fromRow);
        int last = graph.end(!fromRow) - 1;
        int count = 0;
        for (int i = from; i < to; i++) {
            int parent = parents.live[i];
            int arrival = parents.step[parent];
            for (int line = first; line < last; line++) {
                int skipBack = (LineGraph.from(arrival) - 1 - line) >>> 31;
                children.live[count] = count;
                children.parent[count] = parent;
                children.step[count++] = LineGraph.step(LineGraph.to(arrival), line + skipBack);
            }
        }
        return count;
    }

    private void locate(View view, long[] parentStates, Level children, long[] states, int count, boolean fromRow) {
        SlideTable table = view.table();
        int[] steps = graph.steps(view.mirrored());
        for (int i = 0; i < count; i++) {
            int child = children.live[i];
            int step = steps[children.step[child]];
            long before = parentStates[children.parent[child]];
            int word = graph.after((int) before, step, fromRow);
            states[child] = (before & -1L << 32) | word;
            entries[i] = table.entry(word, LineGraph.to(step));
        }
    }

    private void fetch(SlideTable table, int count) {
        for (int i = 0; i < count; i++) {
            entries[i] = table.bit(entries[i]);
        }
    }

    /** A child that is nearer than its parent has half a distance of {@code halfLeft} less the parent's slack. */
    private int filter(int[] live, long[] states, int count, int halfLeft) {
        int kept = 0;
        for (int i = 0; i < count; i++) {
            int child = live[i];
            long state = states[child];
            long farther = (entries[i] ^ halfLeft ^ (state >> 32)) & 1;
            state -= farther << 32;
            states[child] = state;
            live[kept] = child;
            kept += (int) (~state >>> 63);
        }
        return kept;
    }

    /** Colours need not tell all tiles apart, so a path to the bound counts only if it solves the real board. */
    private @Nullable Route solution(Target target, int depth, int count) {
        for (int i = 0; i < count; i++) {
            int[] stops = Arrays.copyOf(stops(target, depth, level(depth).live[i]), depth + 2);
            stops[depth + 1] = puzzle.goal().gap();
            Route route = GapPath.route(puzzle.size(), stops);
            if (route.slideCount() <= depth + 1 && puzzle.after(route).solved()) {
                return route;
            }
        }
        return null;
    }

    /** The gap's cell on the board at each depth down to a node. */
    private int[] stops(Target target, int depth, int last) {
        int[] stops = new int[depth + 1];
        for (int at = depth, node = last; at >= 0; node = level(at--).parent[node]) {
            stops[at] = target.orientation().originalCell(graph.crossing(level(at).step[node]));
        }
        return stops;
    }
}
