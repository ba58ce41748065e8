import java.util.*;
import java.util.concurrent.Callable;

/** Scanner and StringTokenizer take texts apart. */
public class Scanners {
    static void show(Object... values) { System.out.println(Arrays.deepToString(values)); }

    static void attempt(Callable<?> call) {
        try {
            System.out.println(call.call());
        } catch (Exception e) {
            System.out.println(e);
        }
    }

    public static void main(String[] args) throws Exception {
        Scanner in = new Scanner("3 Felsen\r\nam  Hang\n\n-7 2.5 1,000 1e3 TRUE x 99999999999 ff");
        show(in.nextInt(), in.nextLine(), in.hasNextInt(), in.next(), in.nextLine(), in.nextLine(), in.hasNextLine());
        show(in.nextLong(), in.hasNextInt(), in.nextDouble(), in.nextInt(), in.nextFloat(), in.nextBoolean(), in.hasNextDouble(), in.hasNext("[a-z]"));
        attempt(in::nextInt);
        show(in.next(), in.hasNextInt(), in.hasNextLong());
        attempt(in::nextInt);
        show(in.nextBigInteger(), in.nextInt(16), in.hasNext(), in.hasNextLine());
        attempt(in::next);
        attempt(in::nextLine);
        in.close();
        attempt(in::hasNext);
        for (String delimiter : new String[] {",", "\\s*,\\s*", "", ",|\n", "[ ,]+"}) {
            for (String text : new String[] {"a,b , c", ",a,,b,", "", "1,2\n3\n"}) show(new Scanner(text).useDelimiter(delimiter).tokens().toList());
        }
        Scanner german = new Scanner("2,5 1.234,5 2.5").useLocale(Locale.GERMANY);
        show(german.nextDouble(), german.nextBigDecimal(), german.hasNextDouble());
        Scanner mixed = new Scanner("  word rest\nx=12;y\n ");
        attempt(mixed::nextDouble);
        show(mixed.nextLine(), mixed.findInLine("\\d+"), mixed.findInLine("z"), mixed.skip(";").nextLine(), mixed.hasNext(), mixed.hasNextLine(), mixed.nextLine());
        StringTokenizer words = new StringTokenizer("  ein  Rover\tfährt ");
        show(words.countTokens(), words.nextToken(), words.countTokens(), words.nextToken("t"), words.hasMoreTokens(), words.nextElement());
        attempt(words::nextToken);
        for (StringTokenizer term = new StringTokenizer("12+(3*4)", "+*()", true); term.hasMoreElements(); ) System.out.print(term.nextToken() + " ");
        show();
    }
}
