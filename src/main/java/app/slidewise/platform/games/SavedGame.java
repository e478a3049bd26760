package app.slidewise.platform.games;

import app.slidewise.puzzle.board.Board;
import app.slidewise.puzzle.board.Puzzle;
import app.slidewise.puzzle.game.Game;
import app.slidewise.puzzle.game.Mark;
import app.slidewise.puzzle.game.MoveTimes;
import app.slidewise.puzzle.game.Origin;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.Collection;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;

/**
 * A game as the store keeps it, or will from its first move.
 *
 * @param sequence how many commands have been applied
 * @param writer the tab that sent the last of them
 * @param begun when its first move was made or it was dealt, in the time zone of that device
 */
public record SavedGame(
        String id,
        GameSetup setup,
        Game game,
        MoveTimes times,
        List<Mark> marks,
        int sequence,
        String writer,
        GameClock clock,
        OffsetDateTime begun,
        boolean finished) {

    /**
     * The game's clock as it was last read.
     *
     * @param millis what it showed at the last command or pause
     * @param readAt when that was, in milliseconds since 1970
     */
    public record GameClock(long millis, long readAt, boolean paused) {}

    /** A game at zero moves, which is not stored by this. */
    public static SavedGame fresh(GameSetup setup) {
        return fresh(UUID.randomUUID().toString(), setup);
    }

    public static SavedGame fresh(String id, GameSetup setup) {
        Game game = Game.of(setup.puzzle());
        GameClock unstarted = new GameClock(0, 0, false);
        OffsetDateTime never = Instant.EPOCH.atOffset(ZoneOffset.UTC);
        return new SavedGame(id, setup, game, MoveTimes.NONE, setup.origin().marks(), 0, "", unstarted, never, false);
    }

    public Origin origin() {
        return setup.origin();
    }

    public String picture() {
        return setup.picture();
    }

    public String tag() {
        return setup.tag();
    }

    public Puzzle start() {
        return game.start();
    }

    /** How many moves stand, with those that were undone left out. */
    public int moves() {
        return game.played().length();
    }

    public int slides() {
        return game.played().slideCount();
    }

    /** How far the board is from its goal, as {@link #distanceOf} measures it. */
    public int distance() {
        return distanceOf(game.position());
    }

    /** The tile distance. A tile that may end in several places has none, so then the misplaced tiles are counted. */
    public static int distanceOf(Puzzle puzzle) {
        if (!puzzle.manyGoals()) {
            return puzzle.manhattan();
        }
        Board board = puzzle.board();
        return (int) IntStream.range(0, puzzle.size().cells())
                .filter(cell -> cell != board.gap() && !puzzle.accepts(cell, board.tileAt(cell)))
                .count();
    }

    /** For a finished game, when its last move was made. */
    public Instant finishedAt() {
        return Instant.ofEpochMilli(updatedAt());
    }

    /** The time from the first move to the last, less any pauses. */
    public long millis() {
        return clock.millis();
    }

    /** When the last command was made, or else when the game was stored. */
    public long updatedAt() {
        return clock.readAt();
    }

    /** What the timer shows. It runs on while the page is closed, so that a reload is no pause to think in. */
    public long elapsed(long now) {
        boolean running = sequence > 0 && !finished && !clock.paused();
        return millis() + (running ? Math.max(0, now - clock.readAt()) : 0);
    }

    /** Tells one line of play from another. {@code js/core/game.js} computes the same. */
    int checksum() {
        return (game.start().board() + ":" + game.played() + ":" + game.undone()).hashCode();
    }

    /** Whether a batch follows on from this game, or repeats what its own tab has sent before. */
    boolean accepts(Batch batch) {
        boolean follows = batch.sequence() == sequence
                && (batch.checksum().isEmpty() || batch.checksum().getAsInt() == checksum());
        boolean repeats = batch.sequence() < sequence && writer.equals(batch.writer());
        return (follows || repeats)
                && (!finished || appliedOf(batch) == batch.commands().length());
    }

    /** The game after a batch that it {@link #accepts}. */
    SavedGame after(Batch batch, long now) {
        if (finished) {
            return this;
        }
        int applied = appliedOf(batch);
        String commands = batch.commands().substring(applied);
        Timing timing = batch.timing();
        boolean upToDate = batch.sequence() + batch.commands().length() >= sequence;
        boolean togglesPause = upToDate && timing.paused().orElse(clock.paused()) != clock.paused();
        if (commands.isEmpty() && !togglesPause) {
            return with(batch.marks(), clock);
        }
        GameClock read = new GameClock(
                Math.max(millis(), timing.millis().orElseGet(() -> elapsed(now))),
                now - timing.age(),
                timing.paused().orElse(false));
        if (commands.isEmpty()) {
            return with(batch.marks(), read);
        }
        Game next = game.after(commands);
        long[] newTimes = timing.times().stream()
                .skip(applied)
                .mapToLong(time -> Math.max(time, millis()))
                .toArray();
        return new SavedGame(
                id,
                setup,
                next,
                times.after(game, commands, newTimes),
                marksWith(batch.marks()),
                sequence + commands.length(),
                batch.writer(),
                read,
                begun,
                next.finished());
    }

    /** This game as it is first stored, with the marks that it takes over from earlier tries. */
    SavedGame begunAt(OffsetDateTime moment, Collection<Mark> earlier) {
        GameClock started = new GameClock(0, moment.toInstant().toEpochMilli(), false);
        return new SavedGame(id, setup, game, times, marksWith(earlier), sequence, writer, started, moment, finished);
    }

    private SavedGame with(Collection<Mark> moreMarks, GameClock otherClock) {
        return new SavedGame(
                id, setup, game, times, marksWith(moreMarks), sequence, writer, otherClock, begun, finished);
    }

    private List<Mark> marksWith(Collection<Mark> more) {
        return more.isEmpty() ? marks : Mark.fromBits(Mark.toBits(marks) | Mark.toBits(more));
    }

    private int appliedOf(Batch batch) {
        return Math.min(sequence - batch.sequence(), batch.commands().length());
    }
}
