package java_test

import (
	"testing"

	"tickwerk/engines/arena/java"
)

func TestWhatIsUnavailableFailsOnlyWhereItIsReached(t *testing.T) {
	// The members stand on line 2, and the code that reaches them on line 4.
	for _, c := range []struct{ members, code, want string }{
		{``, `new File("a").delete();`, "4: java.run.unavailable(java.io.File)"},
		{``, `if (n > 0 && new File("a").exists()) n++;`, "4: java.run.unavailable(java.io.File)"},
		{``, `File f = null; n = (int) f.length();`, "4: java.run.unavailable(java.io.File)"},
		{``, `String s = (File) new Object();`, "4: java.run.unavailable(java.io.File)"},
		{``, `Runnable r = () -> System.exit(0); r.run();`, "4: java.run.unavailable(System.exit)"},
		{``, `switch (n) { case java.awt.event.KeyEvent.VK_UP -> n++; default -> n--; }`, "4: java.run.unavailable(java.awt.event.KeyEvent)"},
		{``, `try (var in = new FileReader("a")) { in.read(); } catch (IOException | java.sql.SQLException e) { }`, "4: java.run.unavailable(java.io.FileReader)"},
		{``, `for (File f : new File("a").listFiles()) n++;`, "4: java.run.unavailable(java.io.File)"},
		{`void load() throws IOException { Thread.sleep(1); }`, `load();`, "2: java.run.unavailable(java.lang.Thread)"},
		{`final File file = new File("a"); List<Thread> all = new ArrayList<>();`, `file.delete();`, "4: java.run.unavailable(java.io.File)"},
		{`File find() { return null; }`, `System.out.println(find());`, "4: java.run.unavailable(java.io.File)"},
		{`Scanner keys = new Scanner(System.in);`, `keys.nextLine();`, "4: java.run.unavailable(System.in)"},
		{`class Worker extends Thread { @Override public void run() { start(); } }`, `new Worker();`, "2: java.run.unavailable(java.lang.Thread)"},
		{`native void outside();`, `outside();`, "4: java.run.unavailable(native outside())"},
	} {
		text := "import java.io.*; import java.util.*; class Main extends Base implements java.awt.event.KeyListener {\n" + c.members +
			"\nvoid act() throws Exception { System.out.print(++n); if (n == 1) return;\n" + c.code +
			"\n}\n@Override public void keyTyped(java.awt.event.KeyEvent e) { } }\nclass Base { int n; Base() { System.out.print(0); } }"
		p := seat(t, compileWith(t, library(), java.Source{Name: "Main.java", Text: text}))
		if finish(p.Machine, turnSteps) != nil || p.turn() != nil {
			t.Errorf("%s %s: fails before it is reached: %v", c.members, c.code, p.Failure().Problem)
		} else if failure := p.turn(); failure == nil || failure.Problem.Error() != "Main.java:"+c.want || string(p.Output()) != "012" {
			t.Errorf("%s %s: printed %s, got %+v", c.members, c.code, p.Output(), failure)
		}
	}
}
