/** Text blocks lose their common indentation, and escapes are read last. */
public class TextBlocks {
    public static void main(String[] args) {
        String map = """
            H.G
              >..\tM \s
            one \
            line "quoted" \"""
            """;
        System.out.print(map);
        System.out.println(map.length() + " " + "\101\u0042\0".length() + " " + (int) '\377' + " " + 0b101 + 017 + 0xFF + 1_000 + 0x1p4);
    }
}
