package java.lang;

import java.util.Comparator;

/** Holds what would otherwise give String a static initialiser, which every use would check. */
interface StringConstants {
    Comparator<String> CASE_INSENSITIVE_ORDER = (a, b) -> a.compareToIgnoreCase(b);
}
