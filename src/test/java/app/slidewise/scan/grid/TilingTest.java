package app.slidewise.scan.grid;

import static org.assertj.core.api.Assertions.assertThat;

import app.slidewise.puzzle.board.Deal;
import app.slidewise.puzzle.board.NamedGoal;
import app.slidewise.puzzle.board.Size;
import app.slidewise.scan.Paintings;
import app.slidewise.scan.image.Grid;
import app.slidewise.scan.image.ImageFile;
import app.slidewise.scan.image.Perspective;
import app.slidewise.scan.image.Photo;
import app.slidewise.scan.scenes.BoardArt;
import georegression.struct.point.Point2D_F64;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class TilingTest {

    private static final Size SIZE = Size.square(3);
    private static final int PITCH = 90;

    private final Random random = new Random(1);

    /** On a board this small, the gap pulls a free grid askew. */
    @Test
    void aRoughGridOnAScreenshotComesToLieLevelOnTheSeams() {
        for (int board = 0; board < 12; board++) {
            Photo photo = screenshot();
            List<Point2D_F64> rough = photo.whole().corners().stream()
                    .map(corner -> new Point2D_F64(corner.x + random.nextInt(9) - 4, corner.y + random.nextInt(9) - 4))
                    .toList();

            Tiling tiling = Tiling.fitted(photo, new Grid(SIZE, Perspective.onto(rough)));

            assertThat(tiling.isLevel()).isTrue();
            assertThat(tiling.grid()
                            .outline()
                            .at(0.5, 0.5)
                            .distance(photo.whole().at(0.5, 0.5)))
                    .isLessThan(0.03 * PITCH);
        }
    }

    @Test
    void aBoardThatIsTurnedALittleKeepsItsSlant() {
        Photo level = screenshot();
        int side = level.width();
        Perspective turned = Perspective.onto(List.of(
                new Point2D_F64(5, -5),
                new Point2D_F64(side + 5, 5),
                new Point2D_F64(side - 5, side + 5),
                new Point2D_F64(-5, side - 5)));
        Photo photo = level.warped(turned, side, side);

        assertThat(Tiling.fitted(photo, new Grid(SIZE, photo.whole())).isLevel())
                .isFalse();
    }

    private Photo screenshot() {
        return ImageFile.upright(
                BoardArt.pictured(
                        Deal.solvable(NamedGoal.GAP_LAST.board(SIZE), random),
                        Paintings.LANDSCAPE.paint(random),
                        PITCH,
                        false,
                        random),
                1);
    }
}
