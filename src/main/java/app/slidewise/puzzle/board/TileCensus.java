package app.slidewise.puzzle.board;

import app.slidewise.language.Message;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Counts a board's tiles, and puts what is wrong with them into words. */
final class TileCensus {

    private static final int MOST_FAULTS_OF_A_KIND = 3;

    private TileCensus() {}

    static void requireEachOnce(Size size, int[] tiles) {
        if (tiles.length != size.cells()) {
            throw new BadInputException(Message.of("puzzle.cell-count", size, size.cells(), tiles.length));
        }
        int[] counts = new int[tiles.length];
        int distinct = 0;
        for (int tile : tiles) {
            if (tile >= 0 && tile < counts.length && counts[tile]++ == 0) {
                distinct++;
            }
        }
        if (distinct == counts.length) {
            return;
        }
        List<Message> surplus = new ArrayList<>();
        List<Message> missing = new ArrayList<>();
        Arrays.stream(tiles)
                .filter(tile -> tile < 0 || tile >= counts.length)
                .distinct()
                .forEach(tile -> surplus.add(Message.of("puzzle.census.stranger", size, tile)));
        for (int tile = 0; tile < counts.length; tile++) {
            if (counts[tile] > 1) {
                surplus.add(
                        tile == Board.GAP
                                ? Message.of("puzzle.census.gap-repeated", counts[tile])
                                : Message.of("puzzle.census.tile-repeated", tile, counts[tile]));
            } else if (counts[tile] == 0) {
                missing.add(
                        tile == Board.GAP
                                ? Message.of("puzzle.census.gap-missing")
                                : Message.of("puzzle.census.tile-missing", tile));
            }
        }
        throw new BadInputException(Message.series(List.of(firstFew(surplus), firstFew(missing))));
    }

    private static Message firstFew(List<Message> faults) {
        int shown = Math.min(faults.size(), MOST_FAULTS_OF_A_KIND);
        Message few = Message.series(faults.subList(0, shown));
        return shown < faults.size() ? Message.of("puzzle.census.more", few, faults.size() - shown) : few;
    }
}
