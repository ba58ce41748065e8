package arena

import (
	"slices"

	"tickwerk/engines/internal/random"
	"tickwerk/engines/problem"
)

const (
	// unseenSeeds is how many seeds that pupils have not had are tried on each map.
	unseenSeeds = 2
	// streamUnseen is the random stream of a course's secret that draws them.
	streamUnseen = 48
)

// TakeGoals returns the task's trials with the values that its solution achieves.
// A trial without goals gets those that the solution suggests.
func (e *Examiner) TakeGoals(yield func() error) ([]Trial, error) {
	if e.task.Solution == nil {
		return nil, problem.New("course.no-solution")
	}
	a, fault := e.begin(*e.task.Solution, yield)
	if fault != nil {
		return nil, fault
	}
	trials := slices.Clone(e.task.Trials)
	for i, trial := range trials {
		var err error
		if trials[i], err = a.achieve(trial); err != nil {
			return nil, err
		}
		// Other goals may end the match at another moment.
		if trials[i], err = a.achieve(trials[i]); err != nil {
			return nil, err
		}
		verdict, err := a.judge(trials[i])
		if err != nil {
			return nil, err
		}
		if failure := verdict.Failure(); failure != nil {
			return nil, failure.In(a.rover.Files[0].Name)
		}
	}
	return trials, nil
}

// achieve returns a trial with the values that the rover achieves in it.
func (a attempt) achieve(t Trial) (Trial, error) {
	open := t
	open.Goals = slices.Clone(t.Goals)
	for i := range open.Goals { // the match must not end at an amount that is about to be replaced
		if open.Goals[i].Kind == MakeMinerals {
			open.Goals[i].Amount = 1 << 30
		}
	}
	m, err := a.playTrial(open)
	if err != nil {
		return t, err
	}
	if failure := errorIn(m); failure != nil {
		return t, failure
	}
	if t.Goals = slices.Clone(t.Goals); len(t.Goals) == 0 {
		t.Goals = suggestGoals(m)
	}
	for i, g := range t.Goals {
		if g.Kind != CallReturns {
			t.Goals[i] = g.achievedIn(m)
			continue
		}
		var failure *problem.Problem
		if t.Goals[i].Text, failure, err = a.call(t, g.Call); err != nil {
			return t, err
		} else if failure != nil {
			return t, failure
		}
	}
	return t, nil
}

// suggestGoals names what a match has changed, or else where the rover has ended.
func suggestGoals(m *Match) (goals []Goal) {
	start, end := m.At(0).Board.Cells, m.game.Board.Cells
	suggest := func(kind GoalKind, apt bool) {
		if goal := (Goal{Kind: kind}); apt {
			goals = append(goals, goal)
		}
	}
	suggest(RemoveRocks, m.rocks() == 0 && slices.ContainsFunc(start, func(c Cell) bool { return c.Rock }))
	suggest(LeaveMarks, !slices.EqualFunc(start, end, func(a, b Cell) bool { return a.Mark == b.Mark }))
	suggest(MakeMinerals, m.game.Rovers[0].Minerals > 0)
	suggest(Print, len(linesOf(m.Console(0, m.Round()))) > 0)
	suggest(BeatOpponents, len(m.game.Rovers) > 1 && Goal{Kind: BeatOpponents}.missingIn(m) == nil)
	suggest(EndOn, len(goals) == 0)
	return goals
}

// DrawUnseen adds trials on seeds that follow from a secret, with the goals that
// the task's solution achieves there. It adds none for a trial that the solution
// does not pass, and none where the solution fails or another seed changes nothing.
func (e *Examiner) DrawUnseen(secret uint64, yield func() error) error {
	if e.task.Solution == nil {
		return nil
	}
	a, fault := e.begin(*e.task.Solution, yield)
	if fault != nil {
		return nil //nolint:nilerr // a solution that does not compile only means that there are no unseen seeds
	}
	for i, trial := range e.task.Trials {
		chance := random.New(secret, streamUnseen, uint64(i))
		for range unseenSeeds {
			fresh, ok := a.onSeed(trial, uint64(chance.IntN(1<<30)))
			if err := yield(); err != nil {
				return err
			}
			if ok {
				e.unseen = append(e.unseen, unseenTrial{fresh, i})
			}
		}
	}
	return nil
}

// onSeed returns a trial on another seed, and whether that is fit to judge by.
func (a attempt) onSeed(t Trial, seed uint64) (Trial, bool) {
	passes := func(t Trial) bool {
		verdict, err := a.judge(t)
		return err == nil && verdict.Failure() == nil
	}
	moved := t
	moved.Seed = seed
	fresh, err := a.achieve(moved)
	if err != nil || !passes(t) || a.beginsAlike(t, moved) {
		return t, false
	}
	// The teacher's own bounds stay where they leave more room than the solution needs.
	for i, g := range t.Goals {
		switch taken := &fresh.Goals[i]; g.Kind {
		case MakeMinerals:
			taken.Amount = min(taken.Amount, g.Amount)
		case WithinRounds, WithinCommands:
			taken.Amount = max(taken.Amount, g.Amount)
		default:
		}
	}
	return fresh, passes(fresh)
}

func (a attempt) beginsAlike(first, second Trial) bool {
	one, other := a.task.Start(first), a.task.Start(second)
	return slices.Equal(one.Board.Cells, other.Board.Cells) && slices.Equal(one.Rovers, other.Rovers)
}
