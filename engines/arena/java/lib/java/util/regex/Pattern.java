package java.util.regex;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A regular expression. Its program is an array of the caller's, and so counts as the caller's memory. */
public final class Pattern {
    public static final int CASE_INSENSITIVE = 2, COMMENTS = 4, MULTILINE = 8, LITERAL = 16, DOTALL = 32, UNICODE_CASE = 64;

    /** The last pattern made, since the methods of String ask for the same one again and again. */
    private static Pattern recent;

    final String source;
    final int[] program;
    final String[] groupNames; // by number; null for a group without a name
    private final int flags;

    private Pattern(String source, int flags) {
        this.source = source;
        this.flags = flags;
        Object[] result = new Object[3];
        int index = translate(source, flags, result);
        if (result[2] != null) throw new PatternSyntaxException((String) result[2], source, index);
        program = (int[]) result[0];
        groupNames = (String[]) result[1];
    }

    /** Stores the program and the names of the groups, or else what is wrong, and returns where. */
    private static native int translate(String source, int flags, Object[] result);

    public static Pattern compile(String regex) { return compile(regex, 0); }

    public static Pattern compile(String regex, int flags) {
        if ((flags & ~126) != 0) throw new IllegalArgumentException("Unknown flag 0x" + Integer.toHexString(flags));
        if (recent == null || recent.flags != flags || !regex.equals(recent.source)) recent = new Pattern(regex, flags);
        return recent;
    }

    public static boolean matches(String regex, CharSequence text) { return compile(regex).matcher(text).matches(); }
    public static String quote(String text) { return "\\Q" + text.replace("\\E", "\\E\\\\E\\Q") + "\\E"; }

    public Matcher matcher(CharSequence text) { return new Matcher(this, text.toString()); }
    public String pattern() { return source; }
    public int flags() { return flags; }
    public String toString() { return source; }
    public Predicate<String> asPredicate() { return text -> matcher(text).find(); }
    public Predicate<String> asMatchPredicate() { return text -> matcher(text).matches(); }
    public String[] split(CharSequence text) { return split(text, 0); }

    public String[] split(CharSequence input, int limit) {
        String text = input.toString();
        List<String> parts = new ArrayList<String>();
        int rest = 0;
        for (Matcher each = matcher(text); (limit <= 0 || parts.size() < limit - 1) && each.find(); ) {
            if (each.end() == 0) continue;
            parts.add(text.substring(rest, each.start()));
            rest = each.end();
        }
        parts.add(text.substring(rest));
        int count = parts.size();
        while (limit == 0 && rest > 0 && count > 0 && parts.get(count - 1).isEmpty()) parts.remove(--count);
        return parts.toArray(new String[count]);
    }

    public Stream<String> splitAsStream(CharSequence text) { return Arrays.stream(split(text)); }
}
