package java.util;

import java.util.function.DoubleConsumer;

/** The count, sum, least, greatest and mean of doubles. As in Java, the sum makes up for rounding by Kahan's method. */
public class DoubleSummaryStatistics implements DoubleConsumer {
    private long count;
    private double sum, excess, plainSum;
    private double min = Double.POSITIVE_INFINITY, max = Double.NEGATIVE_INFINITY;

    public void accept(double value) {
        count++;
        plainSum += value;
        add(value);
        min = Math.min(min, value);
        max = Math.max(max, value);
    }

    public void combine(DoubleSummaryStatistics other) {
        count += other.count;
        plainSum += other.plainSum;
        add(other.sum);
        add(-other.excess);
        min = Math.min(min, other.min);
        max = Math.max(max, other.max);
    }

    private void add(double value) {
        double meant = value - excess, total = sum + meant;
        excess = total - sum - meant;
        sum = total;
    }

    /** An infinite sum has no excess that is a number. */
    public final double getSum() { return Double.isNaN(sum - excess) && Double.isInfinite(plainSum) ? plainSum : sum - excess; }

    public final long getCount() { return count; }
    public final double getMin() { return min; }
    public final double getMax() { return max; }
    public final double getAverage() { return count > 0 ? getSum() / count : 0; }

    public String toString() {
        return String.format("%s{count=%d, sum=%f, min=%f, average=%f, max=%f}", getClass().getSimpleName(), count, getSum(), min, getAverage(), max);
    }
}
