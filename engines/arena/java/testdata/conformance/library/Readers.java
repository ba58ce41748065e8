import java.io.*;

/** Lines with every kind of ending, from a reader that gives a few characters at a time. */
public class Readers {
    static class Trickle extends Reader {
        final String text;
        int at;

        Trickle(String text) { this.text = text; }

        public int read(char[] buffer, int offset, int length) {
            if (at == text.length()) return -1;
            int count = Math.min(Math.min(length, 3), text.length() - at);
            for (int i = 0; i < count; i++) buffer[offset + i] = text.charAt(at++);
            return count;
        }

        public void close() { System.out.println("closed at " + (at == text.length() ? "the end" : "the start")); }
    }

    public static void main(String[] args) throws IOException {
        for (String text : new String[] {"", "\n", "one", "one\ntwo\r\nthree\rfour\n", "\r\r\n\n\r", "ab\r\nGröße\r"}) {
            try (BufferedReader reader = new BufferedReader(new Trickle(text))) {
                for (String line; (line = reader.readLine()) != null; ) System.out.print("[" + line + "]");
                System.out.println(" " + reader.readLine() + " " + reader.read());
            }
        }

        BufferedReader mixed = new BufferedReader(new Trickle("a\r\nbc\rd"));
        System.out.println(mixed.readLine() + " " + mixed.read() + " " + mixed.readLine() + " " + mixed.read() + " " + mixed.read());

        Reader plain = new Trickle("abcd");
        char[] buffer = new char[8];
        System.out.println(plain.read() + " " + plain.read(buffer) + " " + new String(buffer, 0, 3) + " " + plain.read(buffer));

        BufferedReader closed = new BufferedReader(new Trickle("unread"));
        closed.close();
        closed.close();
        try {
            closed.readLine();
        } catch (IOException e) {
            System.out.println(e);
        }
    }
}
