package java.util.regex;

import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;

/** Finds a pattern in one text. */
public final class Matcher implements MatchResult {
    private static final int ANYWHERE = 0, PREFIX = 1, WHOLE = 2;

    private final Pattern pattern;
    private final int[] groups; // the start and the end of each
    private String text;
    private boolean matched;
    private int resume, appended;

    Matcher(Pattern pattern, String text) {
        this.pattern = pattern;
        this.text = text;
        groups = new int[2 * pattern.groupNames.length];
    }

    private static native boolean run(int[] program, String text, int from, int mode, int[] groups);

    private boolean search(int from, int mode) {
        matched = from <= text.length() && run(pattern.program, text, from, mode, groups);
        if (matched) resume = groups[0] == groups[1] ? groups[1] + 1 : groups[1];
        return matched;
    }

    public Pattern pattern() { return pattern; }
    public boolean matches() { return search(0, WHOLE); }
    public boolean lookingAt() { return search(0, PREFIX); }
    public boolean find() { return search(resume, ANYWHERE); }

    public boolean find(int from) {
        if (from < 0 || from > text.length()) throw new IndexOutOfBoundsException("Illegal start index");
        return reset().search(from, ANYWHERE);
    }

    public Matcher reset() {
        matched = false;
        resume = appended = 0;
        return this;
    }

    public Matcher reset(CharSequence input) {
        text = input.toString();
        return reset();
    }

    public int groupCount() { return pattern.groupNames.length - 1; }
    public int start() { return start(0); }
    public int end() { return end(0); }
    public String group() { return group(0); }
    public int start(int group) { return groups[2 * existing(group)]; }
    public int end(int group) { return groups[2 * existing(group) + 1]; }
    public String group(int group) { return end(group) < 0 ? null : text.substring(start(group), end(group)); }
    public int start(String name) { return start(numberOf(name, "<", ">")); }
    public int end(String name) { return end(numberOf(name, "<", ">")); }
    public String group(String name) { return group(numberOf(name, "<", ">")); }

    private int existing(int group) {
        if (!matched) throw new IllegalStateException("No match found");
        if (group < 0 || 2 * group >= groups.length) throw new IndexOutOfBoundsException("No group " + group);
        return group;
    }

    private int numberOf(String name, String open, String close) {
        for (int group = 1; group <= groupCount(); group++) {
            if (name.equals(pattern.groupNames[group])) return group;
        }
        throw new IllegalArgumentException("No group with name " + open + name + close);
    }

    public static String quoteReplacement(String text) { return text.replace("\\", "\\\\").replace("$", "\\$"); }

    public String replaceAll(String replacement) {
        if (!reset().find()) return text;
        StringBuilder out = new StringBuilder();
        do {
            appendReplacement(out, replacement);
        } while (find());
        return appendTail(out).toString();
    }

    public String replaceFirst(String replacement) {
        if (!reset().find()) return text;
        StringBuilder out = new StringBuilder();
        return appendReplacement(out, replacement).appendTail(out).toString();
    }

    public StringBuilder appendTail(StringBuilder out) { return out.append(text.substring(appended)); }
    public StringBuffer appendTail(StringBuffer out) { return out.append(text.substring(appended)); }

    public Matcher appendReplacement(StringBuffer out, String replacement) {
        StringBuilder piece = new StringBuilder();
        appendReplacement(piece, replacement);
        out.append(piece.toString());
        return this;
    }

    public Matcher appendReplacement(StringBuilder out, String replacement) {
        out.append(text.substring(appended, start()));
        appended = groups[1];
        for (int i = 0; i < replacement.length(); ) {
            char c = replacement.charAt(i++);
            if (c == '$') {
                i = appendGroup(out, replacement, i);
            } else if (c != '\\') {
                out.append(c);
            } else if (i < replacement.length()) {
                out.append(replacement.charAt(i++));
            } else {
                throw new IllegalArgumentException("character to be escaped is missing");
            }
        }
        return this;
    }

    /** Appends the group that is named at index i of replacement, and returns the index after that. */
    private int appendGroup(StringBuilder out, String replacement, int i) {
        if (i == replacement.length()) throw new IllegalArgumentException("Illegal group reference: group index is missing");
        int group;
        if (replacement.charAt(i) == '{') {
            int close = replacement.indexOf('}', i);
            if (close < 0) throw new IllegalArgumentException("named capturing group is missing trailing '}'");
            group = numberOf(replacement.substring(i + 1, close), "{", "}");
            i = close + 1;
        } else {
            group = Character.digit(replacement.charAt(i++), 10);
            if (group < 0) throw new IllegalArgumentException("Illegal group reference");
            for (; i < replacement.length(); i++) {
                int digit = Character.digit(replacement.charAt(i), 10);
                if (digit < 0 || 10 * group + digit > groupCount()) break;
                group = 10 * group + digit;
            }
        }
        if (end(group) >= 0) out.append(group(group));
        return i;
    }

    /** Matches at an index and nowhere else, for Scanner. */
    boolean lookingAt(int index) { return search(index, PREFIX); }

    public MatchResult toMatchResult() {
        Matcher copy = new Matcher(pattern, text);
        System.arraycopy(groups, 0, copy.groups, 0, groups.length);
        copy.matched = matched;
        return copy;
    }

    public Stream<MatchResult> results() { return Stream.generate(() -> find() ? toMatchResult() : null).takeWhile(Objects::nonNull); }
    public String replaceAll(Function<MatchResult, String> replacement) { return replace(replacement, Integer.MAX_VALUE); }
    public String replaceFirst(Function<MatchResult, String> replacement) { return replace(replacement, 1); }

    private String replace(Function<MatchResult, String> replacement, int most) {
        StringBuilder out = new StringBuilder();
        for (reset(); most-- > 0 && find(); ) appendReplacement(out, replacement.apply(this));
        return appendTail(out).toString();
    }
}
