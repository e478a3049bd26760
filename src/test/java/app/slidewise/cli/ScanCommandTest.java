package app.slidewise.cli;

import static org.assertj.core.api.Assertions.assertThat;

import app.slidewise.scan.scenes.PlainBoards;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScanCommandTest {

    @TempDir
    Path folder;

    @Test
    void printsABoardThatTheOtherCommandsRead() throws IOException {
        String image = image("1 2 3/4 6 0/7 8 9");

        Run scan = Run.of("", "scan", image);
        Run check = Run.of(scan.out(), "check", "--json", "-");

        assertThat(scan.out()).isEqualToIgnoringNewLines("1 2 3/4 6 0/7 8 9 -> 1 2 3/4 0 6/7 8 9");
        var scanned = Run.of("", "scan", "--json", image).results().get(0);
        for (String field : new String[] {"board", "goal", "labels", "solvable"}) {
            assertThat(check.results().get(0).get(field)).isEqualTo(scanned.get(field));
        }
    }

    @Test
    void exitsWith2WhenThereIsNoBoardOrNoFile() throws IOException {
        Run keypad = Run.of("", "scan", image("1 2 3/4 5 6/7 8 9"));
        Run absent = Run.of("", "scan", folder.resolve("absent.png").toString());

        assertThat(keypad.exit()).isEqualTo(2);
        assertThat(keypad.err()).contains("no puzzle was found");
        assertThat(absent.exit()).isEqualTo(2);
        assertThat(absent.err()).contains("cannot read", "absent.png");
    }

    @Test
    void namesEachPlaceWhereTheGapMayBelong() throws IOException {
        Path image = Files.write(folder.resolve("pieces.png"), PlainBoards.pictureWithPlainCorners());

        Run scan = Run.of("", "scan", image.toString());

        assertThat(scan.err()).contains("where the gap belongs", "row 1 column 4: ", "row 4 column 4: " + scan.out());
    }

    private String image(String board) throws IOException {
        return Files.write(folder.resolve("board.png"), PlainBoards.png(board)).toString();
    }
}
