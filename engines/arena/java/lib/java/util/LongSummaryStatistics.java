package java.util;

import java.util.function.LongConsumer;

/** The count, sum, least, greatest and mean of longs. */
public class LongSummaryStatistics implements LongConsumer {
    private long count, sum;
    private long min = Long.MAX_VALUE, max = Long.MIN_VALUE;

    public void accept(long value) { add(1, value, value, value); }
    public void combine(LongSummaryStatistics other) { add(other.count, other.sum, other.min, other.max); }

    private void add(long moreCount, long moreSum, long least, long greatest) {
        count += moreCount;
        sum += moreSum;
        min = Math.min(min, least);
        max = Math.max(max, greatest);
    }

    public final long getCount() { return count; }
    public final long getSum() { return sum; }
    public final long getMin() { return min; }
    public final long getMax() { return max; }
    public final double getAverage() { return count > 0 ? (double) sum / count : 0; }

    public String toString() {
        return String.format("%s{count=%d, sum=%d, min=%d, average=%f, max=%d}", getClass().getSimpleName(), count, sum, min, getAverage(), max);
    }
}
