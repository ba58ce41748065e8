package java.util.concurrent;

/** A task that has a result and may fail. */
@FunctionalInterface
public interface Callable<V> {
    V call() throws Exception;
}
