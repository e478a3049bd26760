package app.slidewise.solver.ida;

import app.slidewise.solver.runtime.Spares;
import java.util.Arrays;

/** Nodes of one length, end to end in an array that grows. A node is known by the index of its first word. */
final class NodeList {

    final int nodeWords;
    long[] words;

    /** The index after the last node. */
    int end;

    NodeList(int nodeWords, int capacity) {
        this.nodeWords = nodeWords;
        words = new long[nodeWords * capacity];
    }

    /** An empty list, on a spare array if there is one. */
    NodeList(int nodeWords, Spares<long[]> spares) {
        this.nodeWords = nodeWords;
        words = spares.take(any -> true).orElse(new long[0]);
    }

    int size() {
        return end / nodeWords;
    }

    boolean isEmpty() {
        return end == 0;
    }

    void clear() {
        end = 0;
    }

    void makeRoom(int nodes) {
        int needed = end + nodes * nodeWords;
        if (needed > words.length) {
            words = Arrays.copyOf(words, Math.max(needed, 2 * words.length));
        }
    }

    /** Copies {@code nodes} consecutive nodes from another list to the end of this one. */
    void add(NodeList source, int firstNode, int nodes) {
        makeRoom(nodes);
        System.arraycopy(source.words, firstNode, words, end, nodes * nodeWords);
        end += nodes * nodeWords;
    }

    /** Moves the last nodes of another list here, as many as it has up to a limit, and tells how many. */
    int takeLast(NodeList source, int most) {
        int nodes = Math.min(most, source.size());
        source.end -= nodes * nodeWords;
        add(source, source.end, nodes);
        return nodes;
    }

    /** Takes so many nodes off the front, as a new list. */
    NodeList removeFirst(int nodes) {
        NodeList first = new NodeList(nodeWords, nodes);
        first.add(this, 0, nodes);
        end -= first.end;
        System.arraycopy(words, first.end, words, 0, end);
        return first;
    }
}
