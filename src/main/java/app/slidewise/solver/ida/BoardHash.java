package app.slidewise.solver.ida;

/** A quick hash of packed boards. Its high bits are the well mixed ones. */
final class BoardHash {

    private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

    private BoardHash() {}

    static long add(long hash, long word) {
        long product = (hash ^ word) * GOLDEN_RATIO;
        return (product ^ (product >>> Integer.SIZE)) * GOLDEN_RATIO;
    }
}
