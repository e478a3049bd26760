package app.slidewise.solver.review;

import app.slidewise.puzzle.board.Board;
import app.slidewise.puzzle.board.Direction;
import app.slidewise.puzzle.board.Puzzle;
import app.slidewise.puzzle.board.Route;
import app.slidewise.puzzle.board.Size;
import app.slidewise.solver.review.Phase.Area;
import app.slidewise.solver.review.Phase.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Splits a game into phases, in whatever order the player chose, with no search.
 *
 * <p>The open area starts as the whole board. As soon as one of its edges holds the right tiles, and so does every
 * cell outside it, that edge ends a phase and leaves the area. An edge that holds the gap's home cannot go first, and
 * an area of two rows or two columns is solved as one phase.
 */
public final class Splits {

    /** The order in which a board was solved. A fringe solve takes rows and columns in turn. */
    public enum Order {
        ROWS,
        COLUMNS,
        FRINGE;

        public static Order of(List<Phase> phases) {
            boolean rows = phases.stream().anyMatch(phase -> phase.kind() == Kind.ROW);
            boolean columns = phases.stream().anyMatch(phase -> phase.kind() == Kind.COLUMN);
            return columns ? (rows ? FRINGE : COLUMNS) : ROWS;
        }
    }

    private final Size size;
    private final Puzzle puzzle;
    private final int[] tiles;
    private final List<Phase> phases = new ArrayList<>();
    private int gap;
    private Area open;
    private int wrongOutside;
    private int phaseStart;

    private Splits(Puzzle puzzle) {
        size = puzzle.size();
        this.puzzle = puzzle;
        tiles = puzzle.board().tiles();
        gap = puzzle.board().gap();
        open = new Area(0, 0, size.rows(), size.columns());
    }

    /** The phases of a legal game, which hold each move once. A line that took no moves has no phase. */
    public static List<Phase> of(Puzzle puzzle, Route played) {
        Splits splits = new Splits(puzzle);
        for (int position = 0; position < played.length(); position++) {
            splits.closeFinishedEdges(position);
            splits.play(played.moves().get(position));
        }
        if (splits.wrongOutside == 0 && splits.holdsItsTiles(splits.open)) {
            splits.endPhase(splits.open, played.length(), true);
        } else {
            splits.closeFinishedEdges(played.length());
            splits.endPhase(splits.open, played.length(), false);
        }
        return List.copyOf(splits.phases);
    }

    private void play(Direction move) {
        int source = size.neighbour(gap, move.opposite());
        wrongOutside -= wrongOutside(gap) + wrongOutside(source);
        tiles[gap] = tiles[source];
        tiles[source] = Board.GAP;
        wrongOutside += wrongOutside(gap) + wrongOutside(source);
        gap = source;
    }

    private int wrongOutside(int cell) {
        return open.contains(size.row(cell), size.column(cell)) || puzzle.accepts(cell, tiles[cell]) ? 0 : 1;
    }

    private void closeFinishedEdges(int position) {
        for (Optional<Area> found = finishedEdge(); found.isPresent(); found = finishedEdge()) {
            Area edge = found.get();
            endPhase(edge, position, true);
            int rows = edge.rows() == 1 ? 1 : 0;
            int columns = 1 - rows;
            open = new Area(
                    open.top() + (edge.top() == open.top() ? rows : 0),
                    open.left() + (edge.left() == open.left() ? columns : 0),
                    open.rows() - rows,
                    open.columns() - columns);
        }
    }

    private Optional<Area> finishedEdge() {
        if (wrongOutside > 0 || open.rows() == 2 || open.columns() == 2) {
            return Optional.empty();
        }
        int gapHome = puzzle.goal().gap();
        for (Area edge : List.of(
                new Area(open.top(), open.left(), 1, open.columns()),
                new Area(open.top() + open.rows() - 1, open.left(), 1, open.columns()),
                new Area(open.top(), open.left(), open.rows(), 1),
                new Area(open.top(), open.left() + open.columns() - 1, open.rows(), 1))) {
            if (!edge.contains(size.row(gapHome), size.column(gapHome)) && holdsItsTiles(edge)) {
                return Optional.of(edge);
            }
        }
        return Optional.empty();
    }

    private boolean holdsItsTiles(Area area) {
        for (int row = area.top(); row < area.top() + area.rows(); row++) {
            for (int column = area.left(); column < area.left() + area.columns(); column++) {
                if (!puzzle.accepts(size.cell(row, column), tiles[size.cell(row, column)])) {
                    return false;
                }
            }
        }
        return true;
    }

    private void endPhase(Area target, int position, boolean finished) {
        if (position > phaseStart) {
            phases.add(new Phase(open, target, phaseStart, position, finished));
            phaseStart = position;
        }
    }
}
