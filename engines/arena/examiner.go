package arena

import (
	"slices"
	"strings"

	"tickwerk/engines/arena/internal/referee"
	"tickwerk/engines/arena/java/syntax"
	"tickwerk/engines/problem"
)

// Report says how a rover fares in a task.
type Report struct {
	Fault    *problem.Problem `json:"fault,omitempty"`    // why it does not compile
	Verdicts []Verdict        `json:"verdicts,omitempty"` // the task's trials, and then the unseen ones
}

// Verdict says how a rover fares in one trial.
type Verdict struct {
	Seed    uint64             `json:"seed,string"`
	Map     int                `json:"map"`               // an index into the task's Trials, followed by its Unseen
	Unseen  bool               `json:"unseen,omitempty"`  // the pupil has not had this trial
	Missing []*problem.Problem `json:"missing,omitempty"` // by goal; nil where it is met
	Error   *problem.Problem   `json:"error,omitempty"`   // the first that the rover ran into
}

// Failure returns why the trial is not passed, or nil.
func (v Verdict) Failure() *problem.Problem {
	if i := slices.IndexFunc(v.Missing, func(p *problem.Problem) bool { return p != nil }); i >= 0 && v.Error == nil {
		return v.Missing[i]
	}
	return v.Error
}

// FailedCall returns the call that is the trial's Failure, or "". To replay that failure is to make the call.
func (v Verdict) FailedCall(t Task) string {
	goals := slices.Concat(t.Trials, t.Unseen)[v.Map].Goals
	if i := slices.Index(v.Missing, v.Failure()); v.Failure() != nil && i >= 0 && i < len(goals) {
		return goals[i].Call
	}
	return ""
}

// Failure returns why the task is not passed, or nil.
func (r Report) Failure() *problem.Problem {
	if i := slices.IndexFunc(r.Verdicts, func(v Verdict) bool { return v.Failure() != nil }); i >= 0 {
		return r.Verdicts[i].Failure()
	}
	return r.Fault
}

// Examiner tries rovers in one task.
type Examiner struct {
	compiler  *Compiler
	task      Task
	opponents []*Program
	unseen    []unseenTrial
}

type unseenTrial struct {
	Trial
	index int // see [Verdict.Map]
}

// NewExaminer returns an examiner for a valid task.
func NewExaminer(c *Compiler, t Task) *Examiner {
	e := &Examiner{compiler: c, task: t}
	for _, r := range t.opponents() {
		program, _ := c.Compile(r) // built-in rovers compile
		e.opponents = append(e.opponents, program)
	}
	for i, trial := range t.Unseen {
		e.unseen = append(e.unseen, unseenTrial{trial, len(t.Trials) + i})
	}
	return e
}

// attempt is a rover under examination.
type attempt struct {
	*Examiner
	rover   Rover
	program *Program
	yield   func() error
}

func (e *Examiner) begin(r Rover, yield func() error) (attempt, *problem.Problem) {
	if r.Project != nil {
		return attempt{e, r, nil, yield}, notInAMatch()
	}
	program, diagnostics := e.compiler.Compile(r)
	return attempt{e, r, program, yield}, firstError(diagnostics)
}

func firstError(diagnostics []Diagnostic) *problem.Problem {
	if i := slices.IndexFunc(diagnostics, func(d Diagnostic) bool { return !d.Warning }); i >= 0 {
		return &diagnostics[i].Problem
	}
	return nil
}

// Check tries a rover in every trial. With untilFailure it stops after the first that
// is not passed, so that a rover which hangs costs little. It fails only with yield's error.
func (e *Examiner) Check(r Rover, untilFailure bool, yield func() error) (Report, error) {
	a, fault := e.begin(r, yield)
	report := Report{Fault: fault}
	trials := make([]unseenTrial, len(e.task.Trials))
	for i, trial := range e.task.Trials {
		trials[i] = unseenTrial{trial, i}
	}
	for i, trial := range append(trials, e.unseen...) {
		if fault != nil || untilFailure && report.Failure() != nil {
			break
		}
		verdict, err := a.judge(trial.Trial)
		if err != nil {
			return Report{}, err
		}
		verdict.Map, verdict.Unseen = trial.index, i >= len(trials)
		report.Verdicts = append(report.Verdicts, verdict)
	}
	return report, nil
}

// play plays a trial until its goals are reached, the first seat runs into an error, or it is over.
func (a attempt) play(t Trial, rules RuleSet, seats ...*Program) (*Match, error) {
	ground, _, err := ParseMap(t.Map)
	if err != nil {
		return nil, err
	}
	m, err := NewMatch(Setup{Map: ground, Rules: rules, Seed: t.Seed, Seats: seats})
	for err == nil && !m.Over() && m.game.Rovers[0].Errors == 0 && !t.IsReachedIn(m) {
		err = m.Step(a.yield)
	}
	return m, err
}

func (a attempt) playTrial(t Trial) (*Match, error) {
	return a.play(t, a.task.Rules, append([]*Program{a.program}, a.opponents...)...)
}

// errorIn returns the first error of the first seat, or nil.
func errorIn(m *Match) *problem.Problem {
	for round := m.Round(); round >= 0 && m.game.Rovers[0].Errors > 0; round-- {
		for _, entry := range m.Log(round) {
			if entry.Seat == 0 && entry.Kind == Error {
				return entry.Why
			}
		}
	}
	return nil
}

func (a attempt) judge(t Trial) (Verdict, error) {
	m, err := a.playTrial(t)
	if err != nil {
		return Verdict{}, err
	}
	v := Verdict{Seed: t.Seed, Error: errorIn(m), Missing: make([]*problem.Problem, len(t.Goals))}
	if len(t.Goals) == 0 {
		v.Error = problem.New("course.no-goal")
	}
	for i, g := range t.Goals {
		if g.Kind != CallReturns {
			v.Missing[i] = g.missingIn(m)
			continue
		}
		got, failure, err := a.call(t, g.Call)
		if err != nil {
			return Verdict{}, err
		}
		if v.Missing[i] = failure; failure == nil && got != strings.TrimSpace(g.Text) {
			v.Missing[i] = problem.New("course.missing.call", g.Call, quote(got), g.Text)
		}
	}
	return v, nil
}

// resultMark precedes the result of a call in the console, after whatever the call has printed itself.
const resultMark = "\x01"

// call evaluates an expression at the start of a trial. It becomes a method of the
// rover's class, and a subclass calls that in place of act(), under the practice rules.
func (a attempt) call(t Trial, expression string) (result string, failure *problem.Problem, err error) {
	class, root := a.program.Class(), a.rover.Files[0]
	parsed, _ := syntax.Parse(root.Name, root.Text)
	i := slices.IndexFunc(parsed.Classes, func(c *syntax.ClassDecl) bool { return c.Name.Name == class })
	if i < 0 {
		return "", problem.New("course.missing.no-call", expression), nil
	}
	end := parsed.Classes[i].End - 1 // its closing brace
	root.Text = parsed.Text[:end] + ` void $call() throws Exception { System.out.print("\1" + (` + expression + ")); }" + parsed.Text[end:] +
		"\nclass $Caller extends " + class + " { public void act() { try { $call(); } catch (Exception e) { throw new RuntimeException(e); } } }"
	caller, _ := a.compiler.Compile(Rover{Class: "$Caller", Files: append([]File{root}, a.rover.Files[1:]...)})
	if caller == nil {
		return "", problem.New("course.missing.no-call", expression), nil
	}
	practice, _ := Rules(referee.Practice) // the name is known
	m, err := a.play(Trial{Map: t.Map, Seed: t.Seed}, practice, caller)
	if err != nil {
		return "", nil, err
	}
	printed := m.Console(0, m.Round())
	if at := strings.LastIndex(printed, resultMark); at >= 0 && errorIn(m) == nil {
		return strings.TrimSpace(printed[at+len(resultMark):]), nil, nil
	}
	return "", problem.New("course.missing.call-fails", expression), nil
}
