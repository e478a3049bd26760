package app.slidewise.feature.play;

import app.slidewise.language.Message;
import app.slidewise.notation.PuzzleReader;
import app.slidewise.platform.Refusal;
import app.slidewise.platform.games.Batch;
import app.slidewise.platform.games.GameSetup;
import app.slidewise.platform.games.Timing;
import app.slidewise.puzzle.board.BadInputException;
import app.slidewise.puzzle.game.Mark;
import app.slidewise.puzzle.game.Origin;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.springframework.core.convert.ConversionFailedException;
import org.springframework.core.convert.support.DefaultConversionService;
import org.springframework.http.HttpStatus;
import org.springframework.util.MultiValueMap;
import org.springframework.util.StringUtils;

/**
 * A {@link Batch} as a form's fields, which docs/architecture.md explains.
 *
 * <p>They are read one by one, because Spring's binder inspects a record afresh for each request, which took a quarter of a
 * move's processor time.
 */
record CommandForm(MultiValueMap<String, String> fields) {

    private static final int MOST_COMMANDS = 1000;

    Batch toBatch(String id) {
        Optional<String> writer = text("writer");
        Optional<Integer> sequence = value("sequence", Integer.class);
        String commands = text("commands").orElse("");
        if (writer.isEmpty() || sequence.isEmpty()) {
            throw new BadInputException(Message.of("play.refusal.batch-unnamed"));
        }
        if (commands.length() > MOST_COMMANDS) {
            throw new Refusal(HttpStatus.CONTENT_TOO_LARGE, Message.of("play.refusal.batch-too-long", MOST_COMMANDS));
        }
        Timing timing = new Timing(
                value("millis", Long.class).map(OptionalLong::of).orElse(OptionalLong.empty()),
                items("times", Long.class),
                value("age", Long.class).orElse(0L),
                value("paused", Boolean.class));
        return new Batch(
                id,
                writer.get(),
                sequence.get(),
                value("checksum", Integer.class).map(OptionalInt::of).orElse(OptionalInt.empty()),
                commands,
                timing,
                items("marks", String.class).stream().map(Mark::named).toList(),
                text("board").map(start -> setup(id, start)));
    }

    Optional<String> owner() {
        return text("owner");
    }

    private GameSetup setup(String id, String start) {
        Origin claimed = text("origin")
                .filter(name -> !name.isEmpty())
                .map(Origin::named)
                .orElse(Origin.LINK);
        return GameSetup.claimed(id, PuzzleReader.puzzle(start, text("goal").orElse(null)), claimed)
                .withTag(text("tag").orElse(""))
                .withPicture(text("picture").orElse(""));
    }

    /** A field that is repeated reads as a list. */
    private Optional<String> text(String name) {
        return Optional.ofNullable(fields.get(name)).map(values -> String.join(",", values));
    }

    private <T> Optional<T> value(String name, Class<T> type) {
        return text(name).flatMap(text -> converted(name, text, type));
    }

    private <T> List<T> items(String name, Class<T> type) {
        return Stream.of(StringUtils.commaDelimitedListToStringArray(text(name).orElse("")))
                .map(item -> converted(name, item.strip(), type)
                        .orElseThrow(() -> new BadInputException(Message.of("play.refusal.batch-gap", name))))
                .toList();
    }

    /** An empty text is no number. */
    private static <T> Optional<T> converted(String name, String text, Class<T> type) {
        try {
            return Optional.ofNullable(
                    DefaultConversionService.getSharedInstance().convert(text, type));
        } catch (ConversionFailedException unusable) {
            throw new BadInputException(Message.of("error.value-unusable", BadInputException.quote(text), name));
        }
    }
}
