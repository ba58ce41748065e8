package e2e

import (
	"testing"

	"github.com/go-rod/rod/lib/input"
)

var consoleList = []file{{"Lists.java", `import java.util.Scanner;
public class Lists {
    public static void main(String[] args) {
        System.out.print("Word? ");
        Node head = new Node(new Scanner(System.in).nextLine(), null);
        head = new Node("first", head);
        System.out.println(head.length());
    }
}`}, {"Node.java", `public class Node {
    private String word;
    private Node next;
    Node(String word, Node next) { this.word = word; this.next = next; }
    int length() {
        return 1 + next.length();
    }
}`}}

func (v *visitor) untilFocusOn(css string) {
	v.t.Helper()
	v.waitFor("the focus on "+css, `css => document.activeElement.matches(css)`, css)
}

// tabTo presses Tab until an element has the keyboard. Escape first leaves the editor.
func (v *visitor) tabTo(css string) {
	v.t.Helper()
	v.find(css)
	v.eventually("Tab to reach "+css, func() bool {
		switch v.page.MustEval(`css => [css, ".arena-editor"].findIndex(c => document.activeElement.matches(c))`, css).Int() {
		case 0:
			return true
		case 1:
			v.page.Keyboard.MustType(input.Escape)
		}
		v.page.Keyboard.MustType(input.Tab)
		return false
	})
}

// key reaches a control with Tab and presses Enter on it.
func (v *visitor) key(handle string) {
	v.t.Helper()
	v.tabTo(selector(handle))
	v.page.Keyboard.MustType(input.Enter)
}

func TestAConsoleProgramByKeyboard(t *testing.T) {
	t.Parallel()
	v := visit(t, desktop)
	v.open("#/arena", "arena-board")
	v.upload("arena-open", consoleList...)
	v.key("arena-debug")
	v.until("arena-stop", "0:4")
	v.key("arena-show-objects")
	v.page.Keyboard.MustType(input.F10)
	v.until("arena-stop", "0:5")
	v.page.Keyboard.MustType(input.F10)
	v.untilFocusOn(selector("arena-input"))
	v.page.MustInsertText("<b id=bold>")
	v.page.Keyboard.MustType(input.Enter)
	v.until("arena-stop", "0:6")
	v.page.Keyboard.MustType(input.F10)
	v.untilText("arena-diagram", `"first"`)
	v.untilText("arena-diagram", `word = "<b id=bold>"`)
	v.checkAccess()

	v.page.Keyboard.MustType(input.F8)
	v.untilText("arena-main-ending", "NullPointerException")
	if got := v.text("arena-output"); got != "Word? <b id=bold>\n" || v.page.MustHas("#bold") {
		t.Errorf("the output is %q, or has become markup", got)
	}
	v.key("arena-main-line")
	v.inEditor(".cm-activeLine", "next.length()")
	v.key("arena-show-classes")
	v.tabTo(selector("arena-box") + `[aria-description="Lists"]`)
	v.checkAccess()
	v.page.Keyboard.MustType(input.Enter)
	v.inEditor(".cm-activeLine", "public class Lists")
}

func TestANewConsoleProgramOnAPhone(t *testing.T) {
	t.Parallel()
	v := visit(t, phone.inDark().inGerman())
	v.open("#/arena", "arena-board")
	v.click("arena-tab-learn")
	v.click("arena-learn-program")
	v.enter("arena-class", "Gruss")
	v.inEditor(".cm-content", "Hallo")
	v.click("arena-run")
	v.click("arena-input")
	v.checkAccess()
	v.enter("arena-input", "Jörg")
	v.untilText("arena-output", "Hallo, Jörg!")

	v.replaceCode("class Gruss { public static void main(String[] a) { while (true) System.out.println(1); } }")
	v.click("arena-run")
	v.untilText("arena-main-ending", "1 MB")
	v.replaceCode("class Gruss { public static void main(String[] b) { System.out.print(2); for (;;) Math.sin(System.nanoTime()); } }")
	v.click("arena-run")
	v.untilText("arena-output", "2")
	v.click("arena-main-stop")
	v.until("arena-main", "stopped")
}

func TestARoverAsksInTheConsoleUnderPractice(t *testing.T) {
	t.Parallel()
	v := visit(t, tablet)
	v.open("#/arena?rovers=&rules=practice", "arena-board")
	v.upload("arena-open", arenaField, arenaRover("Asker", `public void act() {
		java.util.Scanner in = new java.util.Scanner(System.in);
		for (int i = 0; i < 2; i++) { System.out.print("Far? "); for (int n = in.nextInt(); n > 0; n--) drive(); }
		System.out.print("at " + getX()); }`))
	v.untilArenaSeats("Asker")
	v.click("arena-tab-code")
	v.click("arena-run")
	v.enter("arena-input", "1")
	v.untilText("arena-output", "Far? 1\nFar? ")
	v.untilFocusOn(selector("arena-input"))
	v.el("arena-fine")
	v.screenshot("console-practice")
	v.checkAccess()
	v.enter("arena-input", "2")
	v.untilText("arena-output", "at 3")
}
