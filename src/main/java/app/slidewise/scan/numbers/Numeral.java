package app.slidewise.scan.numbers;

import boofcv.struct.image.GrayU8;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * One way to read a number of one or two digits on a cell.
 *
 * @param tens the digit model's answer for the left digit; empty when there is only one
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Numeral(Blob box, float[] tens, float[] units) {

    static final int LARGEST = 99;

    private static final DigitModel MODEL = DigitModel.trained();
    private static final float[] NONE = {};
    private static final int SHORTEST = 7;

    /** Keeps one misread digit from ruling a number out, so that the other digit still counts. */
    private static final float SLIP = 0.01f;

    /** Every blob as a digit, with each neighbour to its right, and cut in two. */
    static List<Numeral> on(CellImage cell) {
        List<Blob> blobs = cell.blobs().stream()
                .filter(blob -> blob.height() >= SHORTEST && blob.width() < 2.5 * blob.height())
                .toList();
        List<float[]> digits = blobs.stream().map(blob -> classify(cell, blob)).toList();
        List<Numeral> numerals = new ArrayList<>();
        for (int first = 0; first < blobs.size(); first++) {
            Blob blob = blobs.get(first);
            numerals.add(new Numeral(blob, NONE, digits.get(first)));
            for (int second = 0; second < blobs.size(); second++) {
                if (follows(blob, blobs.get(second))) {
                    numerals.add(new Numeral(blob.union(blobs.get(second)), digits.get(first), digits.get(second)));
                }
            }
            if (digits.get(first)[DigitModel.NO_DIGIT] > 0.05) {
                for (List<Blob> halves : CellImage.cuts(blob)) {
                    float[] tens = classify(cell, halves.get(0));
                    if (tens[DigitModel.NO_DIGIT] < 0.9) {
                        numerals.add(new Numeral(blob, tens, classify(cell, halves.get(1))));
                    }
                }
            }
        }
        return numerals;
    }

    /** Whether a blob of any image could be an upright digit, or two that touch. */
    static boolean isUpright(GrayU8 image, Blob blob) {
        return blob.height() >= SHORTEST
                && blob.width() < 2.5 * blob.height()
                && (isDigit(image, blob)
                        || CellImage.cuts(blob).stream()
                                .anyMatch(halves -> halves.stream().allMatch(half -> isDigit(image, half))));
    }

    /** A blob of any image, read as one upright digit. */
    static Numeral of(GrayU8 image, Blob blob) {
        return new Numeral(blob, NONE, MODEL.classify(DigitFeatures.of(image, blob)));
    }

    private static boolean isDigit(GrayU8 image, Blob blob) {
        return of(image, blob).probability() > 0.3;
    }

    /** The box that is most like one digit. Empty if all are blank. */
    static Optional<Numeral> likeliestAmong(CellImage cell, List<Blob> boxes) {
        return boxes.stream()
                .filter(cell::isMarked)
                .map(box -> of(cell.gray(), box))
                .max(Comparator.comparingDouble(Numeral::probability));
    }

    /** This digit as the tens, and another as the units. */
    Numeral followedBy(Numeral next) {
        return new Numeral(box.union(next.box), units, next.units);
    }

    boolean twoDigits() {
        return tens.length > 0;
    }

    /** The probability that it is this number. A leading zero is allowed, and one of two digits may be hidden. */
    double probability(int number) {
        if (!twoDigits() && number >= 10) {
            return SLIP * Math.max(units[number / 10], units[number % 10]);
        }
        double last = units[number % 10] + SLIP * (1 - units[DigitModel.NO_DIGIT]);
        return twoDigits() ? (tens[number / 10] + SLIP) * (last + SLIP) : last;
    }

    /** The probability that it is any number. */
    double probability() {
        return (1 - units[DigitModel.NO_DIGIT]) * (twoDigits() ? 1 - tens[DigitModel.NO_DIGIT] : 1);
    }

    /** Whether it is surely a number above 1. Any ring passes for a 0, and any stroke for a 1. */
    boolean isUnmistakable() {
        return IntStream.rangeClosed(2, LARGEST).anyMatch(number -> probability(number) > 0.9);
    }

    private static float[] classify(CellImage cell, Blob blob) {
        return MODEL.classify(DigitFeatures.of(cell.gray(), blob));
    }

    /** The limits allow for italics, and for old-style digits, which rise and fall. */
    private static boolean follows(Blob left, Blob right) {
        float taller = Math.max(left.height(), right.height());
        float space = right.left() - left.right();
        return left.dark() == right.dark()
                && Math.min(left.height(), right.height()) > 0.6 * taller
                && Math.abs(left.y() - right.y()) < 0.35 * taller
                && space < 0.7 * taller
                && space > -0.35 * Math.min(left.width(), right.width());
    }
}
