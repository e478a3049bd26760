package app.slidewise.scan.jigsaw;

import static org.assertj.core.api.Assertions.assertThat;

import app.slidewise.puzzle.board.Deal;
import app.slidewise.puzzle.board.NamedGoal;
import app.slidewise.puzzle.board.Puzzle;
import app.slidewise.puzzle.board.Size;
import app.slidewise.scan.Paintings;
import app.slidewise.scan.grid.Tiling;
import app.slidewise.scan.image.Grid;
import app.slidewise.scan.image.ImageFile;
import app.slidewise.scan.image.Photo;
import app.slidewise.scan.scenes.BoardArt;
import java.awt.image.BufferedImage;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JigsawTest {

    private static final int PITCH = 90;

    @ParameterizedTest
    @ValueSource(ints = {0, PITCH})
    void aGridThatTookInAStripAboveOrBelowTheBoardGivesTheBoardAlone(int top) {
        Random random = new Random(1);
        Puzzle puzzle = Deal.solvable(NamedGoal.GAP_LAST.board(Size.square(4)), random);
        BufferedImage board = BoardArt.pictured(puzzle, Paintings.MURK.paint(random), PITCH, false, random);
        BufferedImage page = new BufferedImage(4 * PITCH, 5 * PITCH, BufferedImage.TYPE_INT_RGB);
        page.getGraphics().drawImage(Paintings.TEXTURE.paint(random), 0, 0, 4 * PITCH, 5 * PITCH, null);
        page.getGraphics().drawImage(board, 0, top, null);
        Photo photo = ImageFile.upright(page, 1);

        Jigsaw jigsaw = Jigsaw.find(photo, Tiling.fitted(photo, new Grid(new Size(4, 5), photo.whole())))
                .orElseThrow();

        assertThat(jigsaw.readings().get(0).puzzle()).isEqualTo(puzzle);
    }
}
