package trying

import (
	"tickwerk/engines/arena/internal/referee"
	"tickwerk/engines/arena/internal/source"
	"tickwerk/engines/arena/java"
	"tickwerk/engines/arena/java/vm"
	"tickwerk/engines/problem"
)

// Driver is a rover's driver that can run calls in place of act().
type Driver interface {
	Machine() *vm.Machine
	Code() *java.Program
	// Self returns the rover's object, or why there is none.
	Self() (vm.Ref, *problem.Problem)
	// Interrupt drops what is running. The next turns run the method on the object, and then act() anew.
	// Ended is called as soon as the method has returned or failed. Without a method, act() begins anew at once.
	Interrupt(method *vm.Method, object vm.Ref, ended func())
}

// Playback plays a game together with a recording.
type Playback struct {
	Outcomes []Outcome // of the steps that have begun

	game      *referee.Game
	recording Recording
	variables map[int]*java.Variables // those of the code pad, by seat

	called *referee.Rover // runs the step that began last; nil if that is over
	since  int            // the round after which act() has been running
	again  int            // how often it has been called anew since
}

// NewPlayback takes over a game that keeps a record and has not begun. Only a practice game can have a recording.
func NewPlayback(game *referee.Game, r Recording) (*Playback, error) {
	if err := r.Validate(); err != nil {
		return nil, err
	}
	if game.Attended = game.Rules.Name == referee.Practice && len(game.Rovers) > 0; !game.Attended && !r.IsEmpty() {
		return nil, problem.New("trying.not-practice")
	}
	p := &Playback{game: game, recording: r, variables: map[int]*java.Variables{}}
	p.beginRun()
	return p, nil
}

// IsThrough reports whether all steps have been played.
func (p *Playback) IsThrough() bool { return p.called == nil && p.next() == nil }

func (p *Playback) next() *Step {
	if len(p.Outcomes) == len(p.recording.Steps) {
		return nil
	}
	return p.recording.Steps[len(p.Outcomes)]
}

func (p *Playback) last() (*Step, *Outcome) {
	i := len(p.Outcomes) - 1
	return p.recording.Steps[i], &p.Outcomes[i]
}

// Advance plays at most one round, and reports false if there is nothing more to play. After the last step,
// act() is called anew up to again times. If yield fails, the next call goes on from the same place.
func (p *Playback) Advance(again int, yield func() error) (bool, error) {
	step := p.next()
	switch {
	case p.called != nil:
		return true, p.goOnWithCall(yield)
	case step == nil:
		return p.act(again, yield)
	}
	if err := p.Construct(yield); err != nil {
		return true, err
	}
	if run := step.Before; run.Whole || p.game.Completed()-p.since < run.Rounds {
		if acted, err := p.act(run.Again, yield); acted {
			return true, err
		}
	}
	p.begin(step)
	return true, nil
}

// Construct plays round 0, unless that has happened. Rovers that join later then leave the board.
func (p *Playback) Construct(yield func() error) error {
	if err := p.game.Construct(yield); err != nil || p.game.Round() > 0 {
		return err
	}
	for _, step := range p.recording.Steps {
		if r := p.seat(step.Target); step.Kind == Join && r != nil {
			r.TakeOff()
		}
	}
	return nil
}

func (p *Playback) seat(seat int) *referee.Rover {
	if seat < 0 || seat >= len(p.game.Rovers) {
		return nil
	}
	return p.game.Rovers[seat]
}

func (p *Playback) act(again int, yield func() error) (acted bool, err error) {
	if p.game.End != nil {
		if p.again >= again || !p.game.Again() {
			return false, nil
		}
		p.again++
	}
	return true, p.game.Step(yield)
}

// beginRun gives act() the lines that were typed before the next step.
func (p *Playback) beginRun() {
	p.called, p.since, p.again, p.game.Input = nil, p.game.Completed(), 0, p.recording.Input
	if step := p.next(); step != nil {
		p.game.Input = step.Before.Input
	}
}

func (p *Playback) begin(step *Step) {
	p.Outcomes = append(p.Outcomes, Outcome{Start: p.game.Completed()})
	_, outcome := p.last()
	switch world, isProject := p.game.Rovers[0].Driver.(Project); {
	case outcome.Start >= maxRounds:
		outcome.Fault = problem.New("trying.full", maxRounds)
	case isProject:
		outcome.Fault = p.beginInProject(world, step)
	case step.Kind == Call:
		outcome.Fault = p.callSeat(step)
	default:
		outcome.Subject, outcome.Fault = p.place(step)
	}
	if outcome.End = p.game.Completed(); p.called == nil {
		p.game.Resume()
		p.beginRun()
	}
}

func (p *Playback) callSeat(step *Step) *problem.Problem {
	r := p.seat(step.Target)
	if r == nil || r.IsOff() {
		return problem.New("trying.gone")
	}
	self, fault := r.Driver.(Driver).Self()
	if fault != nil {
		return fault
	}
	return p.call(r, self, step.Code)
}

// call begins a snippet on an object of a rover's machine.
func (p *Playback) call(r *referee.Rover, object vm.Ref, code string) *problem.Problem {
	step, outcome := p.last()
	driver := r.Driver.(Driver)
	machine := driver.Machine()
	if outcome.Subject == "" {
		outcome.Subject = machine.ClassOf(object).SimpleName
	}
	if r.Out != nil {
		return r.Out
	}
	snippet, fault := driver.Code().Snippet(machine.ClassOf(object), code, p.variables[r.Seat])
	if fault != nil {
		return explain(fault)
	}
	p.variables[r.Seat], p.called, p.game.Input = snippet.Variables, r, step.Input
	p.game.Interject(r)
	driver.Interrupt(snippet.Method, object, func() {
		if failure := machine.Failure(); failure != nil {
			outcome.Fault = failure.Problem
		} else {
			outcome.Result = snippet.Result(machine, MaxText)
		}
	})
	return nil
}

// explain takes the place out of a mistake in the snippet itself, which is short and stands right beside its message.
func explain(fault *problem.Problem) *problem.Problem {
	if fault.File == "" {
		fault = &problem.Problem{Code: fault.Code, Args: fault.Args}
		if source.ExplainBareWord(fault); fault.Code == "java.check.return-outside" {
			fault.Code = "trying.return"
		}
	}
	return fault
}

func (p *Playback) goOnWithCall(yield func() error) error {
	if err := p.game.Step(yield); err != nil {
		return err
	}
	step, outcome := p.last()
	outcome.End = p.game.Completed()
	switch rounds := outcome.End - outcome.Start; {
	case p.called.Out != nil:
		outcome.Fault = p.called.Out
	case !p.game.Calling():
	case p.game.End != nil && p.game.End.Code != referee.EndInput:
		p.drop(p.game.End)
	case rounds == step.Limit || p.game.End != nil && p.next() != nil:
		p.drop(problem.New("trying.stopped"))
	case p.game.End != nil:
		outcome.Waits = true
	case rounds == MaxCallRounds:
		p.drop(problem.New("trying.endless", MaxCallRounds))
	default:
		return nil
	}
	p.beginRun()
	return nil
}

func (p *Playback) drop(why *problem.Problem) {
	_, outcome := p.last()
	outcome.Fault = why
	p.called.Driver.(Driver).Interrupt(nil, vm.Null, nil)
	p.game.Resume()
}
