import java.util.*;

/** German and English numbers. */
public class FormatLocales {
    public static void main(String[] args) {
        for (Locale locale : new Locale[] {Locale.GERMANY, Locale.GERMAN, Locale.US, Locale.ROOT}) {
            System.out.printf(locale, "%s: %,.2f %,d %.1e %s%n", locale, 1234567.891, -9876543, 1500.0, 1.5);
            System.out.println(String.format(locale, "%08.3f", -3.14159));
        }
    }
}
