package vm

import (
	"strconv"
	"strings"

	"tickwerk/engines/problem"
)

// FailureKind says what ended a call.
type FailureKind uint8

// The kinds of failures.
const (
	Exception FailureKind = iota // that nobody caught
	TooManySteps
	TooDeep
	TooMuchMemory
	Fault // in the compiler or the machine
)

// IsLimit reports whether the call was cut off by a limit.
func (k FailureKind) IsLimit() bool { return k == TooManySteps || k == TooDeep || k == TooMuchMemory }

// Failure is why a call did not return.
type Failure struct {
	Kind    FailureKind
	Problem *problem.Problem // placed at the innermost line of the user's code
	Trace   []Frame          // the innermost first

	// Class and Message are those of an exception, and Cause is the one behind it.
	Class, Message string
	Cause          *Failure
}

// Frame is a line of a stack trace.
type Frame struct {
	Class, Method, File string
	Line                int
	User                bool
}

// String returns the frame as Java prints it.
func (f Frame) String() string {
	return f.Class + "." + f.Method + "(" + f.File + ":" + strconv.Itoa(f.Line) + ")"
}

// StackTrace returns the failure as Java prints it. At a limit there are only the frames.
func (f *Failure) StackTrace() string {
	var text strings.Builder
	for cause := f; cause != nil; cause = cause.Cause {
		if cause != f {
			text.WriteString("Caused by: ")
		}
		if cause.Class != "" {
			text.WriteString(cause.headline() + "\n")
		}
		for _, frame := range cause.Trace {
			text.WriteString("\tat " + frame.String() + "\n")
		}
	}
	return text.String()
}

func (f *Failure) headline() string {
	if f.Message == "" {
		return f.Class
	}
	return f.Class + ": " + f.Message
}

// place points the problem to the user's innermost frame.
func (f *Failure) place(p *problem.Problem) {
	f.Problem = p
	for _, frame := range f.Trace {
		if frame.User {
			f.Problem = p.At(frame.Line, 0).In(frame.File)
			return
		}
	}
}

// A failure keeps so much of a message and of a chain of causes, which may be a circle.
const (
	maxMessage = 1000
	maxCauses  = 4
)

func (p *Program) framesAt(places []int32) []Frame {
	frames := make([]Frame, len(places))
	for i, pc := range places {
		frames[i] = p.frameAt(pc)
	}
	return frames
}

// fail ends the call, unless all that failed is asking an uncaught exception for its message.
func (m *Machine) fail(f *Failure) {
	m.abandon()
	m.status = Failed
	if m.failure == nil {
		m.failure = f
	}
}

func (m *Machine) failAtLimit(kind FailureKind) {
	f := &Failure{Kind: kind, Trace: m.program.framesAt(m.tracePlaces())}
	if kind == TooManySteps {
		f.place(problem.New("java.run.steps", m.allowance))
	} else {
		f.place(problem.New("java.run.memory", m.options.Limits.Memory>>20))
	}
	m.fail(f)
}

func (m *Machine) failInside(cause string) {
	f := &Failure{Kind: Fault, Trace: m.program.framesAt(m.tracePlaces())}
	f.place(problem.New(problem.Internal, cause))
	m.fail(f)
}

// failUncaught ends the call. If the exception words its own message, that code still gets to run.
func (m *Machine) failUncaught(exception Ref) {
	first := m.failure == nil
	f := m.describe(exception, maxCauses)
	if f.Class == "java.lang.StackOverflowError" {
		f.Kind = TooDeep
		f.place(problem.New("java.run.depth", m.options.Limits.Depth))
	} else {
		f.explain()
	}
	m.fail(f)
	if own := m.program.entry(m.ClassOf(exception), "getMessage"); first && own != nil && own.Class.Name != "java.lang.Throwable" {
		m.enterFromHost(own, exception)
	}
}

// halt ends a call that has returned.
func (m *Machine) halt() {
	m.status, m.result = Returned, m.stack[0]
	if m.failure != nil {
		m.status = Failed
		if m.result != 0 {
			m.failure.Message = m.excerpt(m.result.Ref(), maxMessage)
			m.failure.explain()
		}
	}
}

func (m *Machine) describe(exception Ref, causes int) *Failure {
	f := &Failure{Class: m.ClassOf(exception).Name}
	if message := m.Field(exception, "message").Ref(); message != Null {
		f.Message = m.excerpt(message, maxMessage)
	}
	if trace := m.Field(exception, "trace").Ref(); trace != Null {
		f.Trace = m.program.framesAt(m.Ints(trace))
	}
	if cause := m.Field(exception, "cause").Ref(); cause != Null && cause != exception && causes > 0 {
		f.Cause = m.describe(cause, causes-1)
	}
	return f
}

// explain words the problem of an exception, with advice for those that beginners meet.
func (f *Failure) explain() {
	shown := f
	if f.Class == "java.lang.ExceptionInInitializerError" && f.Cause != nil {
		shown = f.Cause
	}
	code := problem.Code("java.run.exception")
	switch shown.Class {
	case notAvailable:
		shown.place(problem.New("java.run.unavailable", strings.TrimSuffix(shown.Message, notAvailableHere)))
		f.Problem = shown.Problem
		return
	case nullPointer:
		code = "java.run.null"
	case "java.lang.ArrayIndexOutOfBoundsException", "java.lang.StringIndexOutOfBoundsException", "java.lang.IndexOutOfBoundsException":
		code = "java.run.index"
	case "java.lang.ArithmeticException":
		if shown.Message == "/ by zero" {
			code = "java.run.zero"
		}
	case "java.lang.ClassCastException":
		code = "java.run.cast"
	case "java.lang.NumberFormatException":
		code = "java.run.number"
	case "java.util.ConcurrentModificationException":
		code = "java.run.modified"
	case "java.util.InputMismatchException":
		code = "java.run.input"
	case "java.util.NoSuchElementException", "java.util.EmptyStackException":
		code = "java.run.empty"
	}
	shown.place(problem.New(code, shown.headline()))
	f.Problem = shown.Problem
}
