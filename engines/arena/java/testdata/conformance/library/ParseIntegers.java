/** Parsing whole numbers. */
public class ParseIntegers {
    public static void main(String[] args) {
        for (String s : new String[] {"0", "-0", "+7", "007", "2147483647", "-2147483648", "2147483648", "", "-", " 1", "1.0", "1_0", "٤٢", null}) {
            attempt(() -> System.out.print(Integer.parseInt(s) + " "));
        }
        show(Integer.parseInt("-Ff", 16), Integer.valueOf("101", 2), Long.parseLong("-9223372036854775808"), Long.valueOf("z", 36), Short.parseShort("-5"));
        attempt(() -> Integer.parseInt("2", 2));
        attempt(() -> Integer.parseInt("1", 37));
        attempt(() -> Long.parseLong("9223372036854775808"));
        attempt(() -> Long.parseLong("99999999999999999999"));
        attempt(() -> Byte.parseByte("128"));
    }

    static void show(Object... values) {
        for (int i = 0; i < values.length; i++) System.out.print((i == 0 ? "" : " | ") + values[i]);
        System.out.println();
    }

    static void attempt(Runnable action) {
        try {
            action.run();
            System.out.println("no exception");
        } catch (RuntimeException e) {
            System.out.println(e);
        }
    }
}
