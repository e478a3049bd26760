package app.slidewise.solver.large;

import static app.slidewise.solver.large.PaddedLayout.BLANK;

import java.util.random.RandomGenerator;

/**
 * How much each tile counts in one beam. Tiles weigh more the further they belong from the gap's home, so that the
 * board is finished from the outside in.
 */
final class TileWeights {

    private static final double WEIGHT_PER_RING = 0.08;

    /** A tile at a far edge is worth more, the longer the gap's way back to it. So it goes by the board's shorter side. */
    private static final double EDGE_WEIGHT_PER_CELL = 0.035;

    private static final double LEAST_EDGE_WEIGHT = 0.2;
    private static final double MOST_EDGE_WEIGHT = 0.38;
    private static final double JITTER = 0.02;
    private static final double BOOST = 0.4;
    private static final double BOOST_FADE = 0.5;

    private static final int LIGHTEST = 32;

    /** Keeps a board's score within an int. */
    private static final int HEAVIEST = 1536;

    private final PaddedLayout layout;
    private final int[] byTile = new int[2 * BLANK];

    /** Each weight is jittered a little, so that no two beams take the same way. */
    TileWeights(PaddedLayout layout, int gapHome, RandomGenerator random) {
        this.layout = layout;
        Geometry geometry = layout.geometry;
        int side = Math.min(geometry.size.rows(), geometry.size.columns());
        double perEdge = Math.max(LEAST_EDGE_WEIGHT, Math.min(MOST_EDGE_WEIGHT, EDGE_WEIGHT_PER_CELL * side));
        for (int cell = 0; cell < layout.cells(); cell++) {
            int ring = Math.max(
                    Math.abs(geometry.row[cell] - geometry.row[gapHome]),
                    Math.abs(geometry.column[cell] - geometry.column[gapHome]));
            int edges = farEdges(geometry.row[cell], geometry.row[gapHome], geometry.size.rows())
                    + farEdges(geometry.column[cell], geometry.column[gapHome], geometry.size.columns());
            double exponent = WEIGHT_PER_RING * ring + perEdge * edges + JITTER * random.nextGaussian();
            set(layout.code(cell), LIGHTEST * Math.exp(exponent));
        }
    }

    private static int farEdges(int line, int gapLine, int lines) {
        return line != gapLine && (line == 0 || line == lines - 1) ? 1 : 0;
    }

    /** A blank weighs nothing. A code just off the board is harmless. */
    int of(int tile) {
        return byTile[tile & (byTile.length - 1)];
    }

    /**
     * Gets a beam out of a dead end, by adding weight to the heaviest tile that is not home and to those near it.
     * Adding to all such tiles would leave the gap torn between them.
     */
    void boostStragglers(short[] boards, int board) {
        int[] stragglers = new int[layout.cells()];
        int heaviest = 0;
        for (int cell = 0; cell < stragglers.length; cell++) {
            int tile = boards[board + layout.spot(cell)];
            stragglers[cell] = tile == layout.code(cell) ? BLANK : tile;
            heaviest = of(stragglers[cell]) > of(stragglers[heaviest]) ? cell : heaviest;
        }
        for (int cell = 0; cell < stragglers.length; cell++) {
            double share = Math.exp(-BOOST_FADE * layout.geometry.distance(heaviest, cell));
            set(stragglers[cell], of(stragglers[cell]) * (1 + BOOST * share));
        }
    }

    private void set(int tile, double weight) {
        byTile[tile] = (int) Math.min(HEAVIEST, weight);
    }
}
