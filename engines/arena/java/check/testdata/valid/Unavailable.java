import java.awt.Color;
import java.io.*;
import java.util.*;
import javax.swing.*;

class Unavailable {
    void act(List<String> names) throws Exception {
        Thread.sleep(10); // error unavailable(java.lang.Thread)
        Scanner in = new Scanner(""); // error unavailable(java.util.Scanner)
        in.nextLine();
        new File("a").delete(); // error unavailable(java.io.File)
        JOptionPane.showMessageDialog(null, "a"); // error unavailable(javax.swing.JOptionPane)
        Color c = null; // error unavailable(java.awt.Color)
        Runtime.getRuntime().exec("a"); // error unavailable(java.lang.Runtime)
        java.nio.file.Files.readString(null); // error unavailable(java.nio.file.Files)
        names.stream().filter(s -> s.isEmpty()).count(); // error unavailable(List.stream)
        getClass().getDeclaredFields(); // error unavailable(Class.getDeclaredFields)
        Object keyboard = System.in; // error unavailable(System.in)
        new PrintStream("a"); // error unavailable(new PrintStream(String))
    }

    native void outside(); // error unavailable(native)

    class Worker extends Thread {
        @Override
        public void run() { start(); }
    }
}
