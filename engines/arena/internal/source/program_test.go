package source

import "testing"

func TestProgramsAreToldFromRovers(t *testing.T) {
	const main = " { public static void main(String[] args) { } }"
	for _, c := range []struct {
		text, class string
		isProgram   bool
	}{
		{"class A" + main, "A", true},
		{"class Node { } public class A<T> extends Node" + main, "A", true},
		{"class A { public static void main(String[] args) { int x = ", "A", true},
		{"record A(int x)" + main, "A", true},
		{"class Rover { } class A extends Rover" + main, "A", true},
		{"class A extends Rover" + main, "A", false},
		{"import greenfoot.*; class A extends Actor" + main, "A", false},
		{"class A { /* void main( */ String s = \"void main(\"; void run() { main(); } }", "", false},
		{"class A { class B" + main + " }", "", false},
	} {
		f := File{Name: "A.java", Text: c.text}
		if MainOf(f) != c.class || IsProgram([]File{{Name: "B.java", Text: "class B { }"}, f}) != c.isProgram {
			t.Errorf("%s: the main class is %q", c.text, MainOf(f))
		}
	}
}
