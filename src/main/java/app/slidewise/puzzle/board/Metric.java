package app.slidewise.puzzle.board;

import app.slidewise.language.Message;
import java.util.Locale;

/** How a route is counted. */
public enum Metric {
    /** The single-tile metric: each square that a tile goes counts as one. */
    MOVES,
    /** The multi-tile metric: a push of a whole run of tiles along a line counts as one. */
    SLIDES;

    /**
     * The metric written {@code moves} or {@code slides}, in any case.
     *
     * @throws BadInputException for any other word
     */
    public static Metric parse(String label) {
        for (Metric metric : values()) {
            if (metric.label().equalsIgnoreCase(label.strip())) {
                return metric;
            }
        }
        throw new BadInputException(Message.of("puzzle.not-a-metric", BadInputException.quote(label)));
    }

    /** As links, JSON and the command line write it. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** What one step is called: {@code move} or {@code slide}. */
    public String unit() {
        return this == MOVES ? "move" : "slide";
    }

    /** A figure that stands alone: "8 moves" or "5 slides". */
    public Message count(int steps) {
        return this == MOVES ? Message.of("count.moves", steps) : Message.of("count.slides", steps);
    }

    /** The number of moves or of slides in a route. */
    public int cost(Route route) {
        return this == MOVES ? route.length() : route.slideCount();
    }
}
