package java.text;

import java.io.Serializable;
import java.util.Locale;

/** The signs with which numbers are written, the English way or the German. */
public class DecimalFormatSymbols implements Serializable {
    final boolean german;
    char point, group, minus = '-';
    String currency;

    public DecimalFormatSymbols() { this(Locale.getDefault()); }

    public DecimalFormatSymbols(Locale locale) {
        german = locale.getLanguage().equals("de");
        point = german ? ',' : '.';
        group = german ? '.' : ',';
        currency = switch (locale.getCountry()) {
            case "US" -> "$";
            case "GB" -> "£";
            case "DE" -> "€";
            default -> "¤";
        };
    }

    DecimalFormatSymbols(DecimalFormatSymbols same) {
        german = same.german;
        point = same.point;
        group = same.group;
        minus = same.minus;
        currency = same.currency;
    }

    public static DecimalFormatSymbols getInstance() { return new DecimalFormatSymbols(); }
    public static DecimalFormatSymbols getInstance(Locale locale) { return new DecimalFormatSymbols(locale); }

    public char getDecimalSeparator() { return point; }
    public char getGroupingSeparator() { return group; }
    public char getMinusSign() { return minus; }
    public String getCurrencySymbol() { return currency; }
    public void setDecimalSeparator(char sign) { point = sign; }
    public void setGroupingSeparator(char sign) { group = sign; }
    public void setMinusSign(char sign) { minus = sign; }
    public void setCurrencySymbol(String sign) { currency = sign; }
}
