package app.slidewise.solver.tables;

import app.slidewise.puzzle.board.Size;

/**
 * What one table is about: some tiles, known by their home cells. Goals that differ only in the tiles' names, or in
 * where the gap ends within one region, have the same patterns.
 *
 * @param homes the tiles' home cells, a bit each
 * @param gap the first cell of the region in which the gap ends
 */
record Pattern(Size size, int homes, int gap) {

    int tiles() {
        return Integer.bitCount(homes);
    }

    Cohorts cohorts() {
        return Cohorts.of(size, tiles());
    }

    /** Each order's entries are padded to whole words. */
    int wordsPerOrder() {
        return BitMatrix.words(cohorts().count());
    }

    int words() {
        return Permutations.count(tiles()) * wordsPerOrder();
    }

    /** The memory that the table takes, with its numbering of cohorts. */
    long bytes() {
        return (long) words() * Long.BYTES + cohorts().bytes();
    }

    @Override
    public String toString() {
        return size + "-" + Integer.toHexString(homes) + "-" + gap;
    }
}
