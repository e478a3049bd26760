package app.slidewise.scan.numbers;

import app.slidewise.scan.image.TimeLimit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * Where the numbers of one board stand in a cell's image, and how tall they are.
 *
 * @param dark whether most are darker than their tiles
 */
record Print(double x, double y, double height, boolean dark) {

    /** In the probabilities of a cell, the place of its bearing no number. */
    static final int BLANK = Numeral.LARGEST + 1;

    /** In digit heights: the widths of a 1 and of the other digits, and how far a number may be from its place. */
    private static final double[] WIDTHS = {0.42, 0.7};

    private static final double[] SHIFTS = {-0.1, 0, 0.1};

    /** How far each of two digits is from their middle, in digit heights. */
    private static final double HALF_ADVANCE = 0.39;

    /** A place with no blob is never read so surely that it could refute a board, as a picture can look like a digit. */
    private static final double TRUST_IN_A_PLACE = 0.65;

    /** How much the logarithm of a digit's height varies within one font. */
    private static final double HEIGHT_SLACK = 0.25;

    /** What is typical of these numerals' boxes. */
    static Print of(List<Blob> boxes) {
        boolean dark = 2 * boxes.stream().filter(Blob::dark).count() >= boxes.size();
        return new Print(median(boxes, Blob::x), median(boxes, Blob::y), median(boxes, Blob::height), dark);
    }

    /** Dark print in the middle of a whole cell's image, in steps of height that the digit model can bridge. */
    static List<Print> inTheMiddle() {
        return DoubleStream.of(0.22, 0.27, 0.33, 0.4, 0.48)
                .mapToObj(share -> new Print(CellImage.SIDE / 2.0, CellImage.SIDE / 2.0, share * CellImage.SIDE, true))
                .toList();
    }

    /** By number, how probable it is that a cell with these numerals bears it. Last comes {@link #BLANK}. */
    double[] probabilities(List<Numeral> numerals) {
        TimeLimit.check();
        double[] best = new double[BLANK + 1];
        best[BLANK] = 1;
        for (Numeral numeral : numerals) {
            boolean blob = numeral.box().contrast() > 0;
            double weight = fit(numeral) * (blob ? 1 : TRUST_IN_A_PLACE);
            // A blob is some mark, even if it is no digit. A place that was only looked at may hold nothing.
            double marked = blob ? 0.5 + 0.5 * numeral.probability() : numeral.probability();
            best[BLANK] = Math.min(best[BLANK], 1 - weight * marked);
            for (Numeral pair : numerals) {
                if (!numeral.twoDigits() && pair.twoDigits() && isPartOf(numeral.box(), pair.box())) {
                    weight = Math.min(weight, 1 - 0.999 * fit(pair) * Math.sqrt(pair.probability()));
                }
            }
            for (int number = 0; number <= Numeral.LARGEST; number++) {
                best[number] = Math.max(best[number], weight * numeral.probability(number));
            }
        }
        return best;
    }

    /** Whether a box has the colour and height of this print, wherever it stands. */
    boolean suits(Blob box) {
        return box.dark() == dark && Math.abs(Math.log(box.height() / height)) < HEIGHT_SLACK;
    }

    /**
     * The readings of the places where one digit or two would stand. A digit that runs into a picture behind it, or is
     * engraved, makes no blob of its own, but its outline still shows there.
     */
    List<Numeral> expectedOn(CellImage cell) {
        Optional<Numeral> single = Numeral.likeliestAmong(cell, boxesAround(0));
        Optional<Numeral> pair = Numeral.likeliestAmong(cell, boxesAround(-HALF_ADVANCE))
                .flatMap(tens ->
                        Numeral.likeliestAmong(cell, boxesAround(HALF_ADVANCE)).map(tens::followedBy));
        return Stream.concat(single.stream(), pair.stream()).toList();
    }

    private List<Blob> boxesAround(double offset) {
        List<Blob> boxes = new ArrayList<>();
        for (double width : WIDTHS) {
            for (double across : SHIFTS) {
                for (double down : SHIFTS) {
                    float left = (float) (x + height * (offset + across - width / 2));
                    float top = (float) (y + height * (down - 0.5));
                    boxes.add(new Blob(left, top, left + (float) (height * width), top + (float) height, dark, 0));
                }
            }
        }
        return boxes;
    }

    /** Falls from 1 as a numeral differs from the others by more than fonts and loose tiles explain. */
    private double fit(Numeral numeral) {
        Blob box = numeral.box();
        double scale = Math.max(0, Math.abs(Math.log(box.height() / height)) - HEIGHT_SLACK) / 0.2;
        double shift = Math.max(0, Math.hypot(box.x() - x, box.y() - y) / height - 0.2) / 0.35;
        return Math.exp(-scale * scale - shift * shift);
    }

    private static boolean isPartOf(Blob digit, Blob pair) {
        return digit.width() < 0.8 * pair.width() && digit.sharedArea(pair) > 0.8 * digit.area();
    }

    private static double median(List<Blob> boxes, ToDoubleFunction<Blob> measure) {
        return boxes.stream()
                .mapToDouble(measure)
                .sorted()
                .skip(boxes.size() / 2)
                .findFirst()
                .orElse(CellImage.SIDE / 2.0);
    }
}
