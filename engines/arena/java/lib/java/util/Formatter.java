package java.util;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.BigNumber;
import java.math.RoundingMode;

/** The work behind printf and String.format: %[index$][flags][width][.precision]conversion. */
public final class Formatter {
    private static final String FLAGS = "-#+ 0,(<";
    private static final int LEFT = 1, ALTERNATE = 2, PLUS = 4, SPACE = 8, ZEROS = 16, GROUPS = 32, BRACKETS = 64, PREVIOUS = 128;
    private static final int SIGNS = PLUS | SPACE | BRACKETS;

    private final StringBuilder out = new StringBuilder();
    private final boolean german;

    // The format, and the parts of the specifier at hand; -1 is absent.
    private String format;
    private int at, index, flags, width, precision;
    private char conversion;

    public Formatter() { this(null); }
    public Formatter(Locale locale) { german = locale != null && locale.getLanguage().equals("de"); }

    public String toString() { return out.toString(); }
    public void close() {}

    public Formatter format(String format, Object... args) {
        this.format = format;
        // A faulty format fails before anything is printed.
        for (at = 0; (at = format.indexOf('%', at)) >= 0; ) readSpecifier();
        int ordinary = 0, last = -1;
        at = 0;
        for (int start; (start = format.indexOf('%', at)) >= 0; ) {
            out.append(format.substring(at, start));
            at = start;
            readSpecifier();
            if (conversion == 'n' || conversion == '%') {
                pad(conversion == 'n' ? "\n" : "%");
                continue;
            }
            if (!has(PREVIOUS)) last = index > 0 ? index - 1 : ordinary++;
            if (last < 0 || args != null && last >= args.length) {
                throw new MissingFormatArgumentException("Format specifier '" + format.substring(start, at) + "'");
            }
            String text = convert(args == null ? null : args[last]);
            pad(conversion < 'a' ? text.toUpperCase() : text);
        }
        out.append(format.substring(at));
        return this;
    }

    private boolean has(int mask) { return (flags & mask) != 0; }
    private char peek() { return at < format.length() ? format.charAt(at) : '\0'; }

    private int readNumber() {
        int number = -1;
        for (char c; (c = peek()) >= '0' && c <= '9'; at++) number = Math.min(Math.max(number, 0), 99_999_999) * 10 + c - '0';
        return number;
    }

    private void readSpecifier() {
        int start = at++;
        index = width = precision = -1;
        flags = 0;
        if (peek() < 'A') readOptions(start);
        conversion = peek();
        boolean letter = (conversion | 0x20) >= 'a' && (conversion | 0x20) <= 'z';
        if (!letter && conversion != '%' || format.charAt(at - 1) == '.') {
            throw unknown(start + 1 < format.length() ? format.charAt(start + 1) : '%');
        }
        at++;
        if ("aAtT".indexOf(conversion) >= 0) throw new UnsupportedOperationException("%" + conversion + " is not available here");
        if ("sdfn%cbxeogSCBXEGhH".indexOf(conversion) < 0) throw unknown(conversion);
        if (precision >= 0 && "dn%cxoCX".indexOf(conversion) >= 0) throw new IllegalFormatPrecisionException("" + precision);
        if (flags != 0) checkFlags(start);
    }

    private void readOptions(int start) {
        index = readNumber();
        if (index > 0 && peek() == '$') {
            at++;
        } else {
            index = -1;
            at = start + 1;
        }
        for (int flag; (flag = FLAGS.indexOf(peek())) >= 0; at++) {
            if (has(1 << flag)) throw new DuplicateFormatFlagsException("Flags = '" + peek() + "'");
            flags |= 1 << flag;
        }
        width = readNumber();
        if (peek() == '.') {
            at++;
            precision = readNumber();
        }
    }

    private static RuntimeException unknown(char conversion) { return new UnknownFormatConversionException("Conversion = '" + conversion + "'"); }

    private void checkFlags(int start) {
        if (width < 0 && has(LEFT | ZEROS)) throw new MissingFormatWidthException(format.substring(start, at));
        if (has(PLUS) && has(SPACE) || has(LEFT) && has(ZEROS)) throw new IllegalFormatFlagsException("Flags = '" + spell(flags) + "'");
        int refused = switch (conversion | 0x20) {
            case 'd', 'g' -> ALTERNATE;
            case 'x', 'o' -> GROUPS | SIGNS;
            case 'e' -> GROUPS;
            case 'f' -> 0;
            default -> ALTERNATE | SIGNS | ZEROS | GROUPS;
        };
        if (has(refused)) {
            String flag = spell(Integer.lowestOneBit(flags & refused));
            throw new FormatFlagsConversionMismatchException("Conversion = " + (char) (conversion | 0x20) + ", Flags = " + flag);
        }
    }

    private static String spell(int flags) {
        String text = "";
        for (int i = 0; i < FLAGS.length(); i++) text += (flags >> i & 1) != 0 ? FLAGS.substring(i, i + 1) : "";
        return text;
    }

    private void pad(String text) {
        if (width <= text.length()) out.append(text);
        else if (has(LEFT)) out.append(text).append(" ".repeat(width - text.length()));
        else out.append(" ".repeat(width - text.length())).append(text);
    }

    private String cut(String text) { return precision >= 0 && precision < text.length() ? text.substring(0, precision) : text; }

    private String convert(Object arg) {
        char kind = (char) (conversion | 0x20);
        if (kind == 'b') return cut(arg == null ? "false" : arg instanceof Boolean ? arg.toString() : "true");
        if (arg == null || kind == 's') return cut("" + arg);
        if (kind == 'h') return cut(Integer.toHexString(arg.hashCode()));
        int bits = arg instanceof Integer ? 32 : arg instanceof Long ? 64 : arg instanceof Short ? 16 : arg instanceof Byte ? 8 : 0;
        if (kind == 'c') {
            if (arg instanceof Character) return arg.toString();
            if (bits > 0 && bits < 64) return Character.toString(((Number) arg).intValue());
        } else if (kind == 'd' || kind == 'x' || kind == 'o') {
            if (bits > 0) return integer(((Number) arg).longValue(), bits, kind);
        } else if (arg instanceof Double || arg instanceof Float) {
            return fraction(((Number) arg).doubleValue(), kind);
        }
        if (arg instanceof BigNumber) return big(arg, kind);
        throw new IllegalFormatConversionException(kind + " != " + classNameOf(arg));
    }

    private static native String classNameOf(Object arg);

    private String big(Object arg, char kind) {
        if (arg instanceof BigInteger whole && (kind == 'd' || kind == 'x' || kind == 'o')) {
            String digits = whole.abs().toString(kind == 'd' ? 10 : kind == 'x' ? 16 : 8);
            if (has(ALTERNATE)) digits = (kind == 'x' ? "0x" : "0") + digits;
            return signed(whole.signum() < 0, kind == 'd' ? localised(digits) : digits, true);
        }
        if (arg instanceof BigDecimal number && (kind == 'e' || kind == 'f' || kind == 'g')) {
            if (kind != 'f') return fraction(number.doubleValue(), kind);
            String digits = number.abs().setScale(precision < 0 ? 6 : precision, RoundingMode.HALF_UP).toPlainString();
            return signed(number.signum() < 0, localised(digits), true);
        }
        throw new IllegalFormatConversionException(kind + " != " + classNameOf(arg));
    }

    private String integer(long value, int bits, char kind) {
        if (kind == 'd') return flags == 0 ? "" + value : signed(value < 0, localised(Long.toUnsignedString(Math.abs(value))), true);
        String prefix = !has(ALTERNATE) ? "" : kind == 'x' ? "0x" : "0";
        return zeroPadded(prefix, Long.toUnsignedString(value << 64 - bits >>> 64 - bits, kind == 'x' ? 16 : 8));
    }

    private String fraction(double value, char kind) {
        if (value != value) return "NaN";
        boolean negative = Double.doubleToLongBits(value) < 0;
        if (Double.isInfinite(value)) return signed(negative, "Infinity", false);
        String digits = decimal(Math.abs(value), kind, precision < 0 ? 6 : precision);
        if (has(ALTERNATE) && precision == 0) digits = kind == 'e' ? digits.replace("e", ".e") : digits + ".";
        return signed(negative, localised(digits), true);
    }

    /** Rounds the shortest digits of a finite number without a sign half up, and writes them as %e, %f or %g. */
    private static native String decimal(double value, char kind, int precision);

    private String localised(String digits) {
        int point = digits.indexOf('.');
        if (german) digits = digits.replace('.', ',');
        if (!has(GROUPS) || digits.indexOf('e') >= 0) return digits;
        StringBuilder grouped = new StringBuilder(digits);
        for (int i = (point < 0 ? digits.length() : point) - 3; i > 0; i -= 3) grouped.insert(i, german ? "." : ",");
        return grouped.toString();
    }

    private String signed(boolean negative, String digits, boolean finite) {
        String sign = negative ? (has(BRACKETS) ? "(" : "-") : has(PLUS) ? "+" : has(SPACE) ? " " : "";
        if (negative && has(BRACKETS)) digits += ")";
        return finite ? zeroPadded(sign, digits) : sign + digits;
    }

    private String zeroPadded(String prefix, String digits) {
        int missing = has(ZEROS) ? width - prefix.length() - digits.length() : 0;
        return missing > 0 ? prefix + "0".repeat(missing) + digits : prefix + digits;
    }
}
