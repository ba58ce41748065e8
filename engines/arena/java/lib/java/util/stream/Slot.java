package java.util.stream;

/** Holds the element that is on its way through a pipeline, in the field for its type. So no number is ever boxed. */
final class Slot {
    Object object;
    long whole; // an int or a long
    double real;
}
