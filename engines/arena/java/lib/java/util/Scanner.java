package java.util;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads words, numbers and lines from a text. Numbers are written the English way unless a German locale is chosen. */
public final class Scanner implements Iterator<String>, Closeable {
    private String text;
    private int at;
    private InputStream source; // null once it has no more
    private boolean closed;

    private Pattern delimiter; // null for white space
    private Locale locale = Locale.getDefault();
    private int radix = 10;
    private int tokenEnd; // of the token that peek has found

    public Scanner(String text) { this.text = Objects.requireNonNull(text); }

    public Scanner(InputStream source) {
        text = "";
        this.source = Objects.requireNonNull(source, "source");
    }

    public Scanner useDelimiter(String pattern) { return useDelimiter(Pattern.compile(pattern)); }
    public Pattern delimiter() { return delimiter != null ? delimiter : Pattern.compile("\\s+"); }
    public Locale locale() { return locale; }
    public int radix() { return radix; }
    public Scanner reset() { return useDelimiter((Pattern) null).useLocale(Locale.getDefault()).useRadix(10); }
    public void close() { closed = true; }

    public Scanner useDelimiter(Pattern pattern) {
        delimiter = pattern;
        return this;
    }

    public Scanner useLocale(Locale locale) {
        this.locale = locale;
        return this;
    }

    public Scanner useRadix(int radix) {
        if (radix < 2 || radix > 36) throw new IllegalArgumentException("radix:" + radix);
        this.radix = radix;
        return this;
    }

    private void checkOpen() {
        if (closed) throw new IllegalStateException("Scanner closed");
    }

    /** Adds a line of the source to the text, and reports whether there was one. A source that fails has ended, as in Java. */
    private boolean readMore() {
        String line = null;
        try {
            if (source != null) line = source.nextLine();
        } catch (IOException ended) {}
        if (line == null) {
            source = null;
            return false;
        }
        text = text.substring(at) + line;
        at = 0;
        return true;
    }

    /** Returns the next token without passing it, or null if there is none. */
    private String peek() {
        checkOpen();
        int start;
        do {
            start = delimiter == null ? findAmongSpaces() : findAmongDelimiters();
        } while (tokenEnd == text.length() && readMore());
        return start == text.length() ? null : text.substring(start, tokenEnd);
    }

    private int findAmongSpaces() {
        int start = at, length = text.length();
        while (start < length && Character.isWhitespace(text.charAt(start))) start++;
        for (tokenEnd = start; tokenEnd < length && !Character.isWhitespace(text.charAt(tokenEnd)); ) tokenEnd++;
        return start;
    }

    /** One delimiter is skipped, so two in a row have an empty token between them. An empty delimiter ends no empty token. */
    private int findAmongDelimiters() {
        Matcher each = delimiter.matcher(text);
        int start = each.lookingAt(at) ? each.end() : at;
        boolean found = each.find(start) && (each.end() > start || each.find());
        tokenEnd = found ? each.start() : text.length();
        return start;
    }

    private boolean has(Function<String, ?> parse) {
        String token = peek();
        try {
            return token != null && parse.apply(token) != null;
        } catch (NumberFormatException | InputMismatchException mismatch) {
            return false;
        }
    }

    /** A token that does not fit stays, but the delimiters before it are gone. */
    private <T> T take(Function<String, T> parse) {
        String token = peek();
        if (token == null) throw new NoSuchElementException();
        try {
            at = tokenEnd - token.length();
            T value = parse.apply(token);
            at = tokenEnd;
            return value;
        } catch (NumberFormatException mismatch) {
            throw new InputMismatchException(mismatch.getMessage());
        }
    }

    private static String matching(String token, String pattern) {
        if (!token.matches(pattern)) throw new InputMismatchException();
        return token;
    }

    private boolean isGerman() { return locale.getLanguage().equals("de"); }

    /** Returns a number as Java's own parsers read it: without separators of thousands, and with a decimal point. */
    private String plain(String token) {
        char group = isGerman() ? '.' : ',';
        if (token.indexOf(group) >= 0) token = matching(token, "[-+]?[1-9]\\d{0,2}([" + group + "]\\d{3})+([^\\d" + group + "][^" + group + "]*)?");
        return token.replace("" + group, "").replace(',', '.');
    }

    private String whole(String token, int base) {
        int i = token.startsWith("-") || token.startsWith("+") ? 1 : 0, first = i;
        while (i < token.length() && Character.digit(token.charAt(i), base) >= 0) i++;
        return i > first && i == token.length() ? token : matching(plain(token), "[-+]?\\d+");
    }

    private String fraction(String token) { return matching(plain(token), "[-+]?((\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?|NaN|Infinity)"); }
    private static Boolean truth(String token) { return matching(token.toLowerCase(), "true|false").equals("true"); }

    public boolean hasNext() { return peek() != null; }
    public boolean hasNext(String pattern) { return has(token -> matching(token, pattern)); }
    public boolean hasNext(Pattern pattern) { return hasNext() && pattern.matcher(peek()).matches(); }
    public String next() { return take(token -> token); }
    public String next(String pattern) { return take(token -> matching(token, pattern)); }
    public String next(Pattern pattern) { return hasNext(pattern) ? next() : next("(?!)"); }

    public boolean hasNextInt() { return hasNextInt(radix); }
    public boolean hasNextInt(int base) { return has(token -> Integer.parseInt(whole(token, base), base)); }
    public int nextInt() { return nextInt(radix); }
    public int nextInt(int base) { return this.<Integer>take(token -> Integer.parseInt(whole(token, base), base)); }

    public boolean hasNextLong() { return hasNextLong(radix); }
    public boolean hasNextLong(int base) { return has(token -> Long.parseLong(whole(token, base), base)); }
    public long nextLong() { return nextLong(radix); }
    public long nextLong(int base) { return this.<Long>take(token -> Long.parseLong(whole(token, base), base)); }

    public boolean hasNextShort() { return hasNextShort(radix); }
    public boolean hasNextShort(int base) { return has(token -> Short.parseShort(whole(token, base), base)); }
    public short nextShort() { return nextShort(radix); }
    public short nextShort(int base) { return this.<Short>take(token -> Short.parseShort(whole(token, base), base)); }

    public boolean hasNextByte() { return hasNextByte(radix); }
    public boolean hasNextByte(int base) { return has(token -> Byte.parseByte(whole(token, base), base)); }
    public byte nextByte() { return nextByte(radix); }
    public byte nextByte(int base) { return this.<Byte>take(token -> Byte.parseByte(whole(token, base), base)); }

    public boolean hasNextBoolean() { return has(Scanner::truth); }
    public boolean hasNextDouble() { return has(this::fraction); }
    public boolean hasNextFloat() { return hasNextDouble(); }
    public boolean hasNextBigInteger() { return has(token -> whole(token, radix)); }
    public boolean hasNextBigDecimal() { return has(token -> new BigDecimal(fraction(token))); }
    public boolean nextBoolean() { return take(Scanner::truth); }
    public double nextDouble() { return Double.parseDouble(take(this::fraction)); }
    public float nextFloat() { return Float.parseFloat(take(this::fraction)); }
    public BigInteger nextBigInteger() { return take(token -> new BigInteger(whole(token, radix), radix)); }
    public BigDecimal nextBigDecimal() { return take(token -> new BigDecimal(fraction(token))); }

    public Stream<String> tokens() { return Stream.generate(() -> hasNext() ? next() : null).takeWhile(Objects::nonNull); }

    public boolean hasNextLine() {
        checkOpen();
        return at < text.length() || readMore();
    }

    private int lineEnd() {
        int end = at;
        for (char c; end < text.length() && (c = text.charAt(end)) != '\n' && c != '\r' && c != 0x85 && (c | 1) != 0x2029; ) end++;
        return end;
    }

    public String nextLine() {
        if (!hasNextLine()) throw new NoSuchElementException("No line found");
        int start = at, end = lineEnd();
        at = Math.min(end + (text.startsWith("\r\n", end) ? 2 : 1), text.length());
        return text.substring(start, end);
    }

    public String findInLine(String pattern) { return findInLine(Pattern.compile(pattern)); }

    public String findInLine(Pattern pattern) {
        if (!hasNextLine()) return null;
        Matcher each = pattern.matcher(text.substring(at, lineEnd()));
        if (!each.find()) return null;
        at += each.end();
        return each.group();
    }

    public Scanner skip(String pattern) {
        hasNextLine();
        Matcher each = Pattern.compile(pattern).matcher(text);
        if (!each.lookingAt(at)) throw new NoSuchElementException();
        at = each.end();
        return this;
    }
}
