package model

import (
	"strings"
	"testing"
	"time"

	"tickwerk/engines/arena"
	"tickwerk/wasm_exec/protocol"
)

// programFile has the body of main on line 3.
func programFile(class, body string) arena.File {
	return arena.File{Name: class + ".java", Text: "public class " + class + " {\npublic static void main(String[] args) {\n" + body + "\n}\n}\n"}
}

var (
	nodeFile = arena.File{Name: "Node.java", Text: "class Node {\nNode next;\nint length() {\nreturn 1 + next.length();\n}\n}\n"}
	listFile = programFile("Lists", "Node head = new Node();\nint n = new java.util.Scanner(System.in).nextInt();\n"+
		"head.next = new Node();\nSystem.out.print(n);\nhead.length();")
)

func (u *user) runCode() {
	u.Run(func() {})
	u.page.Settle()
}

func (u *user) expectConsole(state arena.MainState, output string) {
	u.t.Helper()
	u.page.Settle()
	u.expect("the console", []any{u.Console.IsShown(), u.Console.State, u.Console.Output}, []any{true, state, output})
}

func TestANewProgramAsksAndAnswers(t *testing.T) {
	u := arrive(t, emptyArena)
	u.must(u.Rovers.NewProgram("greeter", ""))
	u.runCode()
	u.expectSeats("")
	u.expect("the compiler's messages", u.Editor.Checked.Diagnostics, "[]")
	u.expectConsole(arena.MainWaiting, "Name? ")
	u.Console.Type("Ahorn")
	u.expectConsole(arena.MainReturned, "Name? Ahorn\nHello, Ahorn!\n")

	other := arrive(t, u.linkTo(u.Console.Parcel()))
	other.reload()
	other.runCode()
	other.expectConsole(arena.MainWaiting, "Name? ")
}

func TestOpenedFilesWithMainAreAProgramWhoseExceptionsLeadToTheirLines(t *testing.T) {
	u := arrive(t, emptyArena)
	u.openFiles(nodeFile, listFile)
	u.expect("the refusal", u.page.Tab.Notices.Refusal(), nil)
	u.expect("the files", u.Editor.Rover().Files, []arena.File{listFile, nodeFile})
	u.expectSeats("")
	u.Editor.OpenFile(u.Editor.Rover(), 1)
	u.runCode()
	u.Console.Type("7")
	u.expectConsole(arena.MainFailed, "7\n7")
	u.expect("the failure", []any{u.Console.Why.Code, u.Console.Why.Position}, "[java.run.null Node.java:4]")
	u.expect("the trace", u.Console.Trace, "[{Node.length Node.java 4} {Lists.main Lists.java 7}]")
}

func TestSteppingThroughAProgramWithItsObjectsOnShow(t *testing.T) {
	u := arrive(t, emptyArena)
	u.openFiles(listFile, nodeFile)
	u.Diagrams.SetWidth(600)
	u.Diagrams.Toggle(ObjectDiagram)
	expectStop := func(line, boxes int) {
		t.Helper()
		u.page.Settle()
		u.expect("the line and the boxes", []int{u.Editor.CurrentLine(), len(u.Diagrams.Drawing.Boxes)}, []int{line, boxes})
	}
	u.Editor.SetBreakpoints([]int{4})
	u.runCode()
	expectStop(4, 1)
	u.Editor.Step(protocol.ArenaOver)
	u.expectConsole(arena.MainWaiting, "")
	u.Console.Type("7")
	expectStop(5, 1)
	u.Console.Type("a line ahead does not move the debugger")
	expectStop(5, 1)
	u.Editor.Step(protocol.ArenaOver)
	expectStop(6, 2)

	u.Editor.Type("// longer\n" + listFile.Text)
	u.expectConsole(arena.MainStopped, "7\n")
	u.expect("stopped after an edit", u.Editor.IsStopped(), false)
}

func TestAnEndlessLoopCanBeCaughtAndStopped(t *testing.T) {
	u := arrive(t, emptyArena)
	u.openFiles(programFile("Loop", "System.out.print(1);\nwhile (true) {\nargs = null;\n}"))
	u.Run(func() {})
	for u.Console.Output == "" && u.page.Step() {
	}
	u.expect("the state", u.Console.State, arena.MainRunning)
	u.Editor.SetBreakpoints([]int{5})
	u.expectConsole(arena.MainAtBreak, "1")
	u.Editor.SetBreakpoints(nil)
	u.Editor.Step(protocol.ArenaContinue)
	u.page.Step()
	u.Console.Halt()
	u.expectConsole(arena.MainStopped, "1")
}

func TestARoverKeepsItsMatchAndOffersItsMain(t *testing.T) {
	u := arrive(t, emptyArena)
	r := u.newRover("Tested", `System.out.print("act"); new Try();`)
	u.openFiles(programFile("Try", `System.out.print("main");`))
	u.expect("the rover's files", len(r.Files), 2)
	u.Console.Run(protocol.ArenaContinue)
	u.expectConsole(arena.MainReturned, "main")
	u.Run(func() {})
	u.page.Wait(time.Second)
	u.expect("the board is back, and the rover prints", !u.Console.IsShown() && strings.HasPrefix(u.Player.Frame.Console, "act"), true)
}

func TestTheClassDiagramFollowsTheCode(t *testing.T) {
	u := arrive(t, emptyArena)
	u.newRover("Drawn", "")
	u.Diagrams.Toggle(ClassDiagram)
	u.Diagrams.SetWidth(600)
	u.Editor.Type(u.Editor.File().Text + "class Extra {")
	u.page.Wait(time.Second)
	u.page.Settle()
	var labels []string
	for _, box := range u.Diagrams.Drawing.Boxes {
		labels = append(labels, box.Label)
	}
	u.expect("the classes", labels, "[Drawn extends Rover Extra Rover]")
}

func TestSteppingThroughEditedCodeBeginsAfterTheRecordedCalls(t *testing.T) {
	u := arrive(t, emptyArena)
	u.openFiles(projectFiles()...)
	u.ShowTab(CodeTab)
	u.Trying.Enter("tanze()")
	u.page.Settle()
	u.Editor.Type(u.Editor.File().Text + "// edited")
	u.Editor.StepThrough()
	u.page.Settle()
	call, _ := u.Editor.Inspector().Current()
	u.expect("the first stop", call.Method, "Rover.act")
}
