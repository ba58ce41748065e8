package java.util;

/** Chooses between the English and the German way of writing numbers. The default is English. */
public final class Locale {
    public static final Locale ROOT = new Locale("", ""), ENGLISH = new Locale("en", ""), GERMAN = new Locale("de", "");
    public static final Locale US = new Locale("en", "US"), UK = new Locale("en", "GB"), GERMANY = new Locale("de", "DE");

    private final String language, country;

    public Locale(String language, String country) {
        this.language = language;
        this.country = country;
    }

    public static Locale getDefault() { return US; }

    public String getLanguage() { return language; }
    public String getCountry() { return country; }
    public String toString() { return country.isEmpty() ? language : language + "_" + country; }

    public Locale(String language) { this(language, ""); }

    public static Locale of(String language) { return new Locale(language); }
    public static Locale of(String language, String country) { return new Locale(language, country); }

    public static Locale forLanguageTag(String tag) {
        String[] parts = tag.split("-");
        return new Locale(parts[0], parts.length > 1 ? parts[1] : "");
    }
}
