import java.awt.Color;
import java.io.*;
import java.util.*;
import javax.swing.*;

class Unavailable {
    void act(List<String> names) throws Exception {
        Thread.sleep(10); // warning unavailable(java.lang.Thread)
        Scanner in = new Scanner("");
        in.nextLine();
        new File("a").delete(); // warning unavailable(java.io.File)
        JOptionPane.showMessageDialog(null, "a"); // warning unavailable(javax.swing.JOptionPane)
        Color c = null; // warning unavailable(java.awt.Color)
        Runtime.getRuntime().exec("a"); // warning unavailable(java.lang.Runtime)
        java.nio.file.Files.readString(null); // warning unavailable(java.nio.file.Files)
        names.stream().filter(s -> s.isEmpty()).count();
        getClass().getDeclaredFields(); // warning unavailable(Class.getDeclaredFields)
        Object keyboard = System.in; // warning unavailable(System.in)
        new PrintStream("a"); // warning unavailable(new PrintStream(String))
    }

    native void outside(); // warning unavailable(native)

    class Worker extends Thread { // warning unavailable(java.lang.Thread)
        @Override
        public void run() { start(); }
    }
}
