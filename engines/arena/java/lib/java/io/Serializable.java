package java.io;

/** A marker without effect, as nothing can be serialised. */
public interface Serializable {}
