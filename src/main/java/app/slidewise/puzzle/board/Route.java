package app.slidewise.puzzle.board;

import app.slidewise.language.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;

/** A sequence of moves, written as the tiles' directions: {@code DRURDLLU}. */
public record Route(List<Direction> moves) {

    public static final Route EMPTY = new Route(List.of());

    public Route {
        moves = List.copyOf(moves);
    }

    /** Reads the form that {@link #toString()} writes, and no other. */
    public static Route parse(String letters) {
        return new Route(
                letters.chars().mapToObj(c -> Direction.ofLetter((char) c)).toList());
    }

    public int length() {
        return moves.size();
    }

    public Route then(Route next) {
        List<Direction> both = new ArrayList<>(moves);
        both.addAll(next.moves);
        return new Route(both);
    }

    public Route then(Direction move) {
        return then(new Route(List.of(move)));
    }

    /** The moves from index {@code from} up to, and without, index {@code to}. */
    public Route part(int from, int to) {
        return new Route(moves.subList(from, to));
    }

    /** The route that takes this one back. */
    public Route reversed() {
        List<Direction> back = new ArrayList<>(moves.size());
        for (int i = moves.size() - 1; i >= 0; i--) {
            back.add(moves.get(i).opposite());
        }
        return new Route(back);
    }

    /** The moves with each run in one direction merged. */
    public List<Slide> slides() {
        List<Slide> slides = new ArrayList<>();
        int start = 0;
        for (int end = 1; end <= moves.size(); end++) {
            if (end == moves.size() || moves.get(end) != moves.get(start)) {
                slides.add(new Slide(moves.get(start), end - start));
                start = end;
            }
        }
        return slides;
    }

    /** How many {@link #slides} there are. A server counts them at each move of a game, so this makes none. */
    public int slideCount() {
        int count = 0;
        for (int i = 0; i < moves.size(); i++) {
            count += i == 0 || moves.get(i) != moves.get(i - 1) ? 1 : 0;
        }
        return count;
    }

    /**
     * The board that the moves lead to.
     *
     * @throws BadInputException naming the first illegal move
     */
    public Board playFrom(Board start) {
        return Board.of(start.size(), walk(start, tile -> {}));
    }

    /** The tile that each move slides. */
    public List<Integer> tilesFrom(Board start) {
        List<Integer> moved = new ArrayList<>(moves.size());
        walk(start, moved::add);
        return List.copyOf(moved);
    }

    /** The start, and the board after each move. */
    public List<Board> boardsFrom(Board start) {
        List<Board> boards = new ArrayList<>(List.of(start));
        for (int tile : tilesFrom(start)) {
            boards.add(boards.get(boards.size() - 1).swapTiles(tile, Board.GAP));
        }
        return boards;
    }

    /** Plays on one array, because a 20x20 route has thousands of moves and a board has 400 cells. */
    private int[] walk(Board start, IntConsumer moved) {
        int[] tiles = start.tiles();
        int gap = start.gap();
        for (int i = 0; i < moves.size(); i++) {
            Direction move = moves.get(i);
            int source = start.size().neighbour(gap, move.opposite());
            if (source == Size.OUTSIDE) {
                throw new BadInputException(Message.of("puzzle.illegal-move", i + 1, move.letter()));
            }
            moved.accept(tiles[source]);
            tiles[gap] = tiles[source];
            tiles[source] = Board.GAP;
            gap = source;
        }
        return tiles;
    }

    @Override
    public String toString() {
        StringBuilder letters = new StringBuilder(moves.size());
        moves.forEach(move -> letters.append(move.letter()));
        return letters.toString();
    }
}
