package java.util;

import java.io.Serializable;
import java.util.function.LongBinaryOperator;
import java.util.stream.IntStream;

/** A set of numbers from 0 on, a bit for each. */
public class BitSet implements Cloneable, Serializable {
    private long[] words;

    public BitSet() { this(64); }

    public BitSet(int size) {
        if (size < 0) throw new NegativeArraySizeException("nbits < 0: " + size);
        words = new long[(size - 1 >> 6) + 1];
    }

    public static BitSet valueOf(long[] words) {
        BitSet set = new BitSet(0);
        set.words = words.clone();
        set.words = set.toLongArray();
        return set;
    }

    private static int wordOf(int index, String name) {
        if (index < 0) throw new IndexOutOfBoundsException(name + " < 0: " + index);
        return index >> 6;
    }

    private static void checkRange(int from, int to) {
        wordOf(from, "fromIndex");
        wordOf(to, "toIndex");
        if (from > to) throw new IndexOutOfBoundsException("fromIndex: " + from + " > toIndex: " + to);
    }

    private void makeRoom(int count) {
        if (count > words.length) words = Arrays.copyOf(words, Math.max(2 * words.length, count));
    }

    private long word(int i) { return i < words.length ? words[i] : 0; }

    private int wordsInUse() {
        int count = words.length;
        while (count > 0 && words[count - 1] == 0) count--;
        return count;
    }

    public boolean get(int index) {
        int i = index >> 6;
        if (i < 0) wordOf(index, "bitIndex");
        return i < words.length && (words[i] >>> index & 1) != 0;
    }

    public void set(int index) {
        int i = index >> 6;
        if (i < 0 || i >= words.length) makeRoom(wordOf(index, "bitIndex") + 1);
        words[i] |= 1L << index;
    }

    public void clear(int index) {
        int i = index >> 6;
        if (i < 0) wordOf(index, "bitIndex");
        if (i < words.length) words[i] &= ~(1L << index);
    }

    public void set(int index, boolean value) {
        if (value) set(index);
        else clear(index);
    }

    public void flip(int index) { set(index, !get(index)); }
    public void set(int from, int to) { change(from, to, (word, mask) -> word | mask); }
    public void flip(int from, int to) { change(from, to, (word, mask) -> word ^ mask); }
    public void clear() { Arrays.fill(words, 0); }

    public void clear(int from, int to) {
        checkRange(from, to);
        change(Math.min(from, size()), Math.min(to, size()), (word, mask) -> word & ~mask);
    }

    public void set(int from, int to, boolean value) {
        if (value) set(from, to);
        else clear(from, to);
    }

    private void change(int from, int to, LongBinaryOperator f) {
        checkRange(from, to);
        if (from == to) return;
        int first = from >> 6, last = to - 1 >> 6;
        makeRoom(last + 1);
        for (int i = first; i <= last; i++) words[i] = f.applyAsLong(words[i], (i == first ? -1L << from : -1) & (i == last ? -1L >>> -to : -1));
    }

    public BitSet get(int from, int to) {
        checkRange(from, to);
        BitSet part = new BitSet(0);
        for (int i = nextSetBit(from); i >= 0 && i < to; i = nextSetBit(i + 1)) part.set(i - from);
        return part;
    }

    public int nextSetBit(int from) { return next(from, 0); }
    public int nextClearBit(int from) { return next(from, -1); }
    public int previousSetBit(int from) { return previous(Math.min(from, size() - 1), 0); }
    public int previousClearBit(int from) { return previous(from, -1); }

    /** Finds the first bit from an index on that differs from those of unwanted. */
    private int next(int from, long unwanted) {
        long mask = -1L << from;
        for (int i = wordOf(from, "fromIndex"); unwanted != 0 || i < words.length; i++, mask = -1) {
            long found = (word(i) ^ unwanted) & mask;
            if (found != 0) return 64 * i + Long.numberOfTrailingZeros(found);
        }
        return -1;
    }

    private int previous(int from, long unwanted) {
        if (from < -1) throw new IndexOutOfBoundsException("fromIndex < -1: " + from);
        long mask = -1L >>> ~from;
        for (int i = from >> 6; i >= 0; i--, mask = -1) {
            long found = (word(i) ^ unwanted) & mask;
            if (found != 0) return 64 * i + 63 - Long.numberOfLeadingZeros(found);
        }
        return -1;
    }

    public void and(BitSet other) { combine(other, 0, (a, b) -> a & b); }
    public void andNot(BitSet other) { combine(other, 0, (a, b) -> a & ~b); }
    public void or(BitSet other) { combine(other, other.wordsInUse(), (a, b) -> a | b); }
    public void xor(BitSet other) { combine(other, other.wordsInUse(), (a, b) -> a ^ b); }

    private void combine(BitSet other, int room, LongBinaryOperator f) {
        makeRoom(room);
        for (int i = 0; i < words.length; i++) words[i] = f.applyAsLong(words[i], other.word(i));
    }

    public boolean intersects(BitSet other) {
        for (int i = 0; i < words.length; i++) {
            if ((words[i] & other.word(i)) != 0) return true;
        }
        return false;
    }

    public int cardinality() {
        int count = 0;
        for (long word : words) count += Long.bitCount(word);
        return count;
    }

    public int size() { return 64 * words.length; }
    public int length() { return previousSetBit(Integer.MAX_VALUE) + 1; }
    public boolean isEmpty() { return nextSetBit(0) < 0; }
    public long[] toLongArray() { return Arrays.copyOf(words, wordsInUse()); }
    public IntStream stream() { return IntStream.iterate(nextSetBit(0), i -> i >= 0, i -> nextSetBit(i + 1)); }
    public Object clone() { return valueOf(words); }
    public boolean equals(Object other) { return other instanceof BitSet that && Arrays.equals(toLongArray(), that.toLongArray()); }

    public int hashCode() {
        long hash = 1234;
        for (int i = 0; i < words.length; i++) hash ^= words[i] * (i + 1);
        return (int) (hash >> 32 ^ hash);
    }

    public String toString() {
        StringJoiner text = new StringJoiner(", ", "{", "}");
        for (int i = nextSetBit(0); i >= 0; i = nextSetBit(i + 1)) text.add("" + i);
        return text.toString();
    }
}
