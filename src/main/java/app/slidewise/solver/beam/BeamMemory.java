package app.slidewise.solver.beam;

import app.slidewise.puzzle.board.Metric;
import app.slidewise.puzzle.board.Size;
import app.slidewise.solver.runtime.Spares;
import java.util.Optional;

/** The large arrays of a {@link Beam}. They serve any beam of their size and metric that is no wider, one at a time. */
final class BeamMemory {

    /** A narrower beam gets new arrays, which are cheap, and fit in the processor's cache as a wide beam's would not. */
    private static final int NARROWEST_SPARE = 4096;

    private static final Spares<BeamMemory> SPARES = new Spares<>();

    private final int width;
    private final int mostChildren;
    final int boardLength;
    final BeamLayer layer;
    final BeamLayer nextLayer;
    final Candidates candidates;
    final Fingerprints fingerprints;

    BeamMemory(int width, int boardLength, Size size, Metric metric) {
        this.width = width;
        this.boardLength = boardLength;
        mostChildren = mostChildren(size, metric);
        layer = new BeamLayer(width, boardLength);
        nextLayer = new BeamLayer(width, boardLength);
        // The start has no step before it, and so up to twice the children of another node.
        candidates = new Candidates((width + 1) * mostChildren);
        fingerprints = new Fingerprints(width);
    }

    static BeamMemory spareOrNew(int width, int boardLength, Size size, Metric metric) {
        Optional<BeamMemory> spare = width < NARROWEST_SPARE
                ? Optional.empty()
                : SPARES.take(other -> other.width >= width
                        && other.boardLength == boardLength
                        && other.mostChildren == mostChildren(size, metric));
        return spare.orElseGet(() -> new BeamMemory(width, boardLength, size, metric));
    }

    /** Leaves the arrays to a later beam. */
    void release() {
        if (width >= NARROWEST_SPARE) {
            SPARES.keep(this);
        }
    }

    static long bytesPerWidth(int boardLength, Size size, Metric metric) {
        return 2L * (boardLength * Short.BYTES + BeamLayer.BYTES_A_NODE)
                + (long) mostChildren(size, metric) * Candidates.BYTES_EACH
                + Fingerprints.BYTES_A_NODE
                + PathChain.BYTES_A_NODE;
    }

    private static int mostChildren(Size size, Metric metric) {
        return metric == Metric.MOVES ? 3 : Math.max(size.rows(), size.columns()) - 1;
    }
}
