package app.slidewise.web.review;

import app.slidewise.puzzle.board.BadInputException;
import app.slidewise.puzzle.game.Game;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What is known of how long a game took.
 *
 * @param ofMoves when each move was made, in milliseconds since the first; empty if that is not known
 * @param total the whole game's milliseconds, which may be known without the moves'
 */
record GameTimes(List<Long> ofMoves, OptionalLong total) {

    static final GameTimes UNKNOWN = new GameTimes(List.of(), OptionalLong.empty());

    private static final Pattern WAIT = Pattern.compile("[0-9a-z]{1,8}");
    private static final int RADIX = 36;

    /** @throws BadInputException if a time is earlier than the one before */
    static GameTimes of(List<? extends @Nullable Long> times) {
        List<Long> checked = new ArrayList<>();
        long previous = 0;
        for (Long time : times) {
            if (time == null || time < previous || time >= Math.pow(RADIX, 8)) {
                throw new BadInputException("the time of move " + (checked.size() + 1)
                        + " is impossible: times are milliseconds since the first move, and never go down");
            }
            checked.add(time);
            previous = time;
        }
        return times.isEmpty() ? UNKNOWN : new GameTimes(List.copyOf(checked), OptionalLong.of(previous));
    }

    /** Reads what {@link #inLink} writes. */
    static GameTimes ofLink(String written, @Nullable Long total) {
        if (written.isEmpty()) {
            return total == null || total < 0 ? UNKNOWN : new GameTimes(List.of(), OptionalLong.of(total));
        }
        List<Long> times = new ArrayList<>();
        long time = 0;
        for (String wait : written.split("\\.", Game.MOST_MOVES)) {
            if (!WAIT.matcher(wait).matches()) {
                throw new BadInputException("this link's times are damaged: copy the whole link again");
            }
            time += Long.parseLong(wait, RADIX);
            times.add(time);
        }
        return of(times);
    }

    /** The wait before each move, in base 36 and joined by dots, so that a 20x20 solve still fits in an address. */
    public String inLink() {
        StringJoiner waits = new StringJoiner(".");
        for (int move = 1; move <= ofMoves.size(); move++) {
            waits.add(Long.toString(between(move - 1, move), RADIX));
        }
        return waits.toString();
    }

    public boolean known() {
        return !ofMoves.isEmpty();
    }

    /** The milliseconds between two positions. The wait before a move belongs to that move. */
    long between(int from, int to) {
        return at(to) - at(from);
    }

    private long at(int position) {
        return position == 0 ? 0 : ofMoves.get(position - 1);
    }
}
