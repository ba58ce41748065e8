package java_test

import (
	"fmt"
	"reflect"
	"testing"
	"testing/fstest"

	"tickwerk/engines/arena/java"
	"tickwerk/engines/arena/java/vm"
	"tickwerk/engines/problem"
)

func TestANativeSuspendsAndKnowsItsCaller(t *testing.T) {
	var log []string
	open := false
	host := java.NewLibrary(fstest.MapFS{"Robot.java": {Data: []byte(`public abstract class Robot {
		public void twice(String word) { for (int i = 0; i < 2; i++) say(word, i); }
		private native void say(String word, int n);
	}`)}}, func(key string) vm.Native {
		return func(m *vm.Machine, args []vm.Value) vm.Value {
			if open = !open; open {
				m.Suspend()
				return 0
			}
			file, line := m.Caller()
			log = append(log, fmt.Sprint(key, m.Text(args[1].Ref()), args[2].Int(), " ", file, ":", line))
			return 0
		}
	})
	p := seat(t, compileWith(t, host,
		java.Source{Name: "Main.java", Text: "public class Main extends Base { void act() { greet(); } }"},
		java.Source{Name: "Base.java", Text: "class Base extends Robot {\nvoid greet() { twice(\"hi\"); } }"}))
	finish(p.Machine, turnSteps)
	p.begin()
	got := []vm.Status{p.Run(turnSteps), p.Run(turnSteps), p.Run(turnSteps), p.Run(turnSteps)}
	if want := []vm.Status{vm.Suspended, vm.Suspended, vm.Returned, vm.Returned}; !reflect.DeepEqual(got, want) {
		t.Errorf("got statuses %v", got)
	}
	if want := []string{"Robot.say(String,int)hi0 Base.java:2", "Robot.say(String,int)hi1 Base.java:2"}; !reflect.DeepEqual(log, want) {
		t.Errorf("got %q", log)
	}
}

func TestASuspendedNativeMeetsItsBreakpointOnce(t *testing.T) {
	calls := 0
	host := java.NewLibrary(fstest.MapFS{"Robot.java": {Data: []byte("public class Robot { public static native void go(); }")}},
		func(string) vm.Native {
			return func(m *vm.Machine, _ []vm.Value) vm.Value {
				if calls++; calls == 1 {
					m.Suspend()
				}
				return 0
			}
		})
	p := seat(t, compileWith(t, host, java.Source{Name: "Main.java", Text: "class Main { void act() {\nRobot.go();\n} }"}))
	finish(p.Machine, turnSteps)
	attach(p, 2)
	got := []vm.Status{p.Run(turnSteps), p.Run(turnSteps), p.Run(turnSteps)}
	if want := []vm.Status{vm.Break, vm.Suspended, vm.Returned}; !reflect.DeepEqual(got, want) {
		t.Errorf("got statuses %v", got)
	}
}

func TestAPanicInANativeIsAFault(t *testing.T) {
	host := java.NewLibrary(fstest.MapFS{"Robot.java": {Data: []byte("public class Robot { public static native void lost(); }")}}, nil)
	p := seat(t, compileWith(t, host, java.Source{Name: "Main.java", Text: "class Main {\nvoid act() { Robot.lost(); } }"}))
	finish(p.Machine, turnSteps)
	if failure := p.turn(); failure == nil || failure.Kind != vm.Fault || failure.Problem.Code != problem.Internal || failure.Problem.Line != 2 {
		t.Errorf("got %+v", failure)
	}
}

func TestWhatCannotBeCalledIsRefused(t *testing.T) {
	program := compileMain(t, "Main(int n) { }")
	m := newMachine(program)
	if _, err := m.Construct(program.Class("Main"), turnSteps); err == nil || err.Error() != "java.run.no-constructor(Main)" {
		t.Errorf("got %v", err)
	}
	if err := m.Main(program.Class("Main"), turnSteps); err == nil || err.Error() != "java.run.no-method(Main, main)" {
		t.Errorf("got %v", err)
	}
}

func TestOutline(t *testing.T) {
	got := java.Outline(java.Parse(java.Source{Name: "A.java", Text: "public class A extends greenfoot.Actor { class Inner { } }\ninterface B { }"}))
	want := []java.Declared{{Name: "A", Extends: "Actor", Public: true, Line: 1}, {Name: "B", Abstract: true, Line: 2}}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
}
