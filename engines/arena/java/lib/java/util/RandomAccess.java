package java.util;

/** Marks a list whose get is quick. */
public interface RandomAccess {}
