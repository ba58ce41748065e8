package java.util.regex;

/** Where a pattern and its groups matched. */
public interface MatchResult {
    int groupCount();
    int start();
    int end();
    String group();
    int start(int group);
    int end(int group);
    String group(int group);
    String group(String name);
}
