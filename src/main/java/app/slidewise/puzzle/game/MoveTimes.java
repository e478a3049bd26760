package app.slidewise.puzzle.game;

import java.util.Arrays;

/**
 * When each move of a game was made, in milliseconds on the game's clock, which starts at the first move.
 *
 * <p>The times stay in their stored form, {@code 0,130,305}, because a batch of commands changes only their end.
 */
public record MoveTimes(String written) {

    /** The times of a game with no moves, or of one in which some move came without its time. */
    public static final MoveTimes NONE = new MoveTimes("");

    public static MoveTimes parse(String written) {
        return new MoveTimes(written);
    }

    public boolean known() {
        return !written.isEmpty();
    }

    public long[] toArray() {
        return known()
                ? Arrays.stream(written.split(",", -1))
                        .mapToLong(Long::parseLong)
                        .toArray()
                : new long[0];
    }

    /**
     * The times after legal commands. Undo drops the last time, and a move that is redone gets a new one.
     *
     * @param before the game that these times belong to
     * @param times one for each command, or none if they are not known
     */
    public MoveTimes after(Game before, String commands, long[] times) {
        if (times.length != commands.length() || (!known() && before.played().length() > 0)) {
            return NONE;
        }
        StringBuilder next = new StringBuilder(written);
        for (int i = 0; i < times.length; i++) {
            if (commands.charAt(i) == Game.UNDO) {
                next.setLength(Math.max(0, next.lastIndexOf(",")));
            } else {
                next.append(next.isEmpty() ? "" : ",").append(times[i]);
            }
        }
        return new MoveTimes(next.toString());
    }

    @Override
    public String toString() {
        return written;
    }
}
