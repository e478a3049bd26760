package app.slidewise.puzzle.picture.numbers;

import app.slidewise.puzzle.picture.image.Perspective;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds marks that stand in rows and columns, as chessboard detectors do. A mark and two of its neighbours are a seed.
 * The lattice grows from it node by node, each predicted from those around it, so it follows any perspective.
 */
final class LatticeFinder {

    private static final int NEIGHBOURS = 10;

    /** The distance between neighbouring numbers, in digit heights. */
    private static final double LEAST_PITCH = 1.02;

    private static final double MOST_PITCH = 10;

    /** How far a mark may be from where it is expected, in steps of the lattice. */
    private static final double TOLERANCE = 0.24;

    /** Added to the distance of half a pair, so that the whole pair is preferred. */
    private static final double PARTIAL_PENALTY = 0.1;

    private static final int FEWEST_NODES = 6;
    private static final int FURTHEST_NODE = 10;

    /** Bounds the work on a page of text, where nearly any seed grows. Prominent marks are tried first. */
    private static final int MOST_NODES_GROWN = 25_000;

    private static final int[][] STEPS = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

    private final Mark[] byX;
    private final double[] xs;

    /** For each mark, those beside it in a lattice that was already found. */
    private final IdentityHashMap<Mark, Set<Mark>> joined = new IdentityHashMap<>();

    private int grown;

    private LatticeFinder(List<Mark> marks) {
        byX = marks.stream().sorted(Comparator.comparingDouble(Mark::x)).toArray(Mark[]::new);
        xs = Arrays.stream(byX).mapToDouble(Mark::x).toArray();
    }

    /** The lattices among these marks, those most like a board first. */
    static List<Lattice> among(List<Mark> marks) {
        LatticeFinder finder = new LatticeFinder(marks);
        List<Lattice> lattices = new ArrayList<>();
        for (Mark mark : marks) {
            if (!mark.partial() && finder.grown < MOST_NODES_GROWN) {
                finder.growFrom(mark, lattices);
            }
        }
        lattices.sort(Comparator.comparingDouble(Lattice::promise).reversed());
        return lattices;
    }

    private void growFrom(Mark origin, List<Lattice> lattices) {
        List<Mark> neighbours = neighbours(origin);
        for (Mark across : neighbours) {
            for (Mark down : neighbours) {
                Set<Mark> known = joined.getOrDefault(origin, Set.of());
                if (!isCorner(origin, across, down) || (known.contains(across) && known.contains(down))) {
                    continue;
                }
                Map<Node, Mark> nodes = grow(origin, across, down);
                grown += nodes.size() - 3;
                if (nodes.size() >= FEWEST_NODES) {
                    remember(nodes);
                    Lattice.fitted(nodes)
                            .flatMap(rough -> Lattice.fitted(rematched(rough)))
                            .ifPresent(lattices::add);
                }
            }
        }
    }

    private List<Mark> neighbours(Mark mark) {
        double reach = MOST_PITCH * mark.size();
        List<Mark> near = new ArrayList<>();
        for (int at = firstFrom(mark.x() - reach); at < xs.length && xs[at] < mark.x() + reach; at++) {
            Mark other = byX[at];
            double distance = other.distance(mark.x(), mark.y());
            boolean spaced = distance < reach && distance > LEAST_PITCH * Math.min(mark.size(), other.size());
            if (spaced && !other.partial() && other.resembles(mark) && other.contrast() * 4 > mark.contrast()) {
                near.add(other);
            }
        }
        near.sort(Comparator.comparingDouble(other -> other.distance(mark.x(), mark.y())));
        return near.subList(0, Math.min(NEIGHBOURS, near.size()));
    }

    /** Whether the two steps are roughly equal and square, and turn clockwise, so that no lattice is mirrored. */
    private static boolean isCorner(Mark origin, Mark across, Mark down) {
        double first = across.distance(origin.x(), origin.y());
        double second = down.distance(origin.x(), origin.y());
        double cross = (across.x() - origin.x()) * (down.y() - origin.y())
                - (across.y() - origin.y()) * (down.x() - origin.x());
        return cross > 0.78 * first * second && first < 2.3 * second && second < 2.3 * first;
    }

    private Map<Node, Mark> grow(Mark origin, Mark across, Mark down) {
        Map<Node, Mark> nodes = new LinkedHashMap<>();
        nodes.put(new Node(0, 0), origin);
        nodes.put(new Node(1, 0), across);
        nodes.put(new Node(0, 1), down);
        double pitch = Math.min(across.distance(origin.x(), origin.y()), down.distance(origin.x(), origin.y()));
        // A node with no mark keeps its predicted place, so that the lattice can grow round the gap.
        Map<Node, Mark> places = new HashMap<>(nodes);
        Deque<Node> open = new ArrayDeque<>(nodes.keySet());
        while (!open.isEmpty()) {
            Node from = open.remove();
            Mark known = nodes.get(from);
            for (int[] step : STEPS) {
                Node node = from.plus(step[0], step[1]);
                boolean near = Math.max(Math.abs(node.column()), Math.abs(node.row())) <= FURTHEST_NODE;
                Mark place = known != null && near && !nodes.containsKey(node) ? predicted(places, node, known) : null;
                if (place != null) {
                    Mark found = nearest(place.x(), place.y(), place.size(), pitch * TOLERANCE);
                    if (found != null && found.size() < 2.2 * origin.size() && origin.size() < 2.2 * found.size()) {
                        nodes.put(node, found);
                        open.add(node);
                    }
                    places.put(node, nodes.getOrDefault(node, place));
                }
            }
        }
        return nodes;
    }

    /** A mark like its neighbour, at the mean of all predictions that continue a line or complete a parallelogram. */
    private static @Nullable Mark predicted(Map<Node, Mark> nodes, Node node, Mark like) {
        double x = 0;
        double y = 0;
        int count = 0;
        for (int way = 0; way < STEPS.length; way++) {
            int[] step = STEPS[way];
            Mark first = nodes.get(node.plus(step[0], step[1]));
            for (int turn = 0; first != null && turn < 2; turn++) {
                int[] other = STEPS[(way + turn) % STEPS.length];
                Mark second = nodes.get(node.plus(other[0], other[1]));
                Mark opposite = nodes.get(node.plus(step[0] + other[0], step[1] + other[1]));
                if (second != null && opposite != null) {
                    x += first.x() + second.x() - opposite.x();
                    y += first.y() + second.y() - opposite.y();
                    count++;
                }
            }
        }
        return count == 0 ? null : new Mark(x / count, y / count, like.size(), like.contrast(), false);
    }

    /** Matches every node afresh under the fitted perspective, which mends drift and reaches past missed marks. */
    private Map<Node, Mark> rematched(Lattice rough) {
        Map<Node, Mark> nodes = new LinkedHashMap<>();
        Lattice.Window best = rough.windows().get(0);
        for (int row = best.top() - 1; row <= best.top() + best.rows(); row++) {
            for (int column = best.left() - 1; column <= best.left() + best.columns(); column++) {
                Node node = new Node(column, row);
                Perspective cell = rough.cell(node);
                double pitch = Math.min(cell.width(), cell.height());
                Mark found = nearest(cell.x(0.5, 0.5), cell.y(0.5, 0.5), rough.markSize() * pitch, pitch * TOLERANCE);
                if (found != null) {
                    nodes.put(node, found);
                }
            }
        }
        return nodes;
    }

    private @Nullable Mark nearest(double x, double y, double size, double tolerance) {
        Mark best = null;
        double least = tolerance;
        for (int at = firstFrom(x - tolerance); at < xs.length && xs[at] < x + tolerance; at++) {
            Mark mark = byX[at];
            if (Math.abs(mark.y() - y) < tolerance && mark.size() < 1.7 * size && size < 1.7 * mark.size()) {
                double distance = mark.distance(x, y) + (mark.partial() ? tolerance * PARTIAL_PENALTY / TOLERANCE : 0);
                if (distance < least) {
                    best = mark;
                    least = distance;
                }
            }
        }
        return best;
    }

    private int firstFrom(double x) {
        int at = Arrays.binarySearch(xs, x);
        return at < 0 ? -at - 1 : at;
    }

    private void remember(Map<Node, Mark> nodes) {
        nodes.forEach((node, mark) -> {
            Set<Mark> beside = joined.computeIfAbsent(mark, key -> Collections.newSetFromMap(new IdentityHashMap<>(8)));
            for (int[] step : STEPS) {
                Mark next = nodes.get(node.plus(step[0], step[1]));
                if (next != null) {
                    beside.add(next);
                }
            }
        });
    }
}
