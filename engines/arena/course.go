package arena

import (
	"encoding/json"
	"slices"
	"sync"

	"tickwerk/engines/arena/internal/referee"
	"tickwerk/engines/problem"
)

// The limits of a course.
const (
	MaxTasks  = 100
	MaxTrials = 20 // of a task
	MaxGoals  = 20 // of a trial
)

// BuiltinCourseID is the ID of the course of missions.
const BuiltinCourseID = "missions"

// Course is a list of tasks that check themselves.
type Course struct {
	ID    string `json:"id"` // stays the same when the course is edited and handed out again
	Title string `json:"title,omitempty"`
	Tasks []Task `json:"tasks"`
	// Secret draws the seeds that pupils have not seen. Only the teacher's own copy has one.
	Secret uint64 `json:"secret,omitempty,string"`
}

// Task is one exercise. It is passed by a rover that meets all goals of all its trials without an error.
type Task struct {
	ID        string   `json:"id"`
	Title     string   `json:"title,omitempty"`
	Text      string   `json:"text,omitempty"`
	Tip       string   `json:"tip,omitempty"`
	Starter   Rover    `json:"starter"`
	Rules     RuleSet  `json:"rules"`
	Opponents []string `json:"opponents,omitempty"` // built-in rovers for the seats after the first, which is the pupil's
	Trials    []Trial  `json:"trials"`

	// These are not handed out.
	Solution *Rover  `json:"solution,omitempty"`
	Unseen   []Trial `json:"unseen,omitempty"` // further trials for the teacher's check
}

// Trial is a map with a seed, and what is to be achieved on it.
type Trial struct {
	Map   string `json:"map"` // its text
	Seed  uint64 `json:"seed,string"`
	Goals []Goal `json:"goals"`
}

// ForPupils returns the course without what only the teacher may have.
func (c Course) ForPupils() Course {
	c.Secret, c.Tasks = 0, slices.Clone(c.Tasks)
	for i := range c.Tasks {
		c.Tasks[i] = c.Tasks[i].ForPupils()
	}
	return c
}

// ForPupils returns the task without its solution and its unseen trials.
func (t Task) ForPupils() Task {
	t.Solution, t.Unseen = nil, nil
	return t
}

// TaskIndex returns the place of the task with an ID, or -1.
func (c Course) TaskIndex(id string) int {
	return slices.IndexFunc(c.Tasks, func(t Task) bool { return t.ID == id })
}

// Validate returns why the course could not be shown or played, or nil. A trial may still be without goals.
func (c Course) Validate() error {
	if len(c.Tasks) > MaxTasks {
		return problem.New("course.limit.tasks", MaxTasks)
	}
	for i, t := range c.Tasks {
		if c.ID == "" || t.ID == "" || c.TaskIndex(t.ID) != i {
			return problem.New("course.malformed")
		}
		if err := t.validate(); err != nil {
			return problem.From(err).In(t.Title)
		}
	}
	return nil
}

func (t Task) validate() error {
	switch {
	case len(t.Trials) > MaxTrials || len(t.Unseen) > MaxTrials:
		return problem.New("course.limit.trials", MaxTrials)
	case len(t.Trials) == 0 || len(t.Starter.Files) == 0 || len(t.Opponents) >= MaxSeats,
		t.Solution != nil && len(t.Solution.Files) == 0, len(t.opponents()) < len(t.Opponents):
		return problem.New("course.malformed")
	}
	for _, trial := range slices.Concat(t.Trials, t.Unseen) {
		if _, _, err := ParseMap(trial.Map); err != nil {
			return err
		}
		if len(trial.Goals) > MaxGoals {
			return problem.New("course.limit.goals", MaxGoals)
		}
		if slices.ContainsFunc(trial.Goals, func(g Goal) bool { return !g.wellFormed() }) {
			return problem.New("course.malformed")
		}
	}
	return t.Rules.Validate()
}

// Unfit returns why a valid task is not ready for pupils, or nil.
func (t Task) Unfit() *problem.Problem {
	if t.Solution != nil && slices.Equal(t.Solution.Files, t.Starter.Files) {
		return problem.New("course.starter-solves")
	}
	for i, trial := range t.Trials {
		if len(trial.Goals) == 0 {
			return problem.New("course.no-goal")
		}
		board := t.Start(trial).Board
		for _, g := range trial.Goals {
			// A mark may lie on a hill from the start.
			closed := func(p Point) bool {
				return !board.Contains(p) || board.Cells[p.Y*board.Width+p.X].Hill && (g.Kind == EndOn || !board.Cells[p.Y*board.Width+p.X].Mark)
			}
			switch at := slices.IndexFunc(g.Cells, closed); {
			case at >= 0:
				return problem.New("course.cell-closed", i+1, g.Cells[at].X, g.Cells[at].Y)
			case g.Kind == BeatOpponents && len(t.Opponents) == 0:
				return problem.New("course.no-opponent")
			case g.Kind == CallReturns && g.Call == "":
				return problem.New("course.no-call", i+1)
			}
		}
	}
	return nil
}

func (t Task) opponents() (rovers []Rover) {
	if len(t.Opponents) == 0 {
		return nil
	}
	builtins := BuiltinRovers()
	for _, class := range t.Opponents {
		if i := slices.IndexFunc(builtins, func(r Rover) bool { return r.Class == class }); i >= 0 {
			rovers = append(rovers, builtins[i])
		}
	}
	return rovers
}

var builtinTasks = sync.OnceValue(func() (tasks []Task) {
	if err := json.Unmarshal([]byte(builtinText("missions/course.json")), &tasks); err != nil {
		panic(err) // the file is part of this package, and its tests read it
	}
	return tasks
})

// BuiltinCourse returns the missions, with starters in "en" or "de". Their texts are
// "arena.mission." + ID + ".title", ".task" and ".tip" in the catalogues.
func BuiltinCourse(lang string) Course {
	c := Course{ID: BuiltinCourseID, Tasks: slices.Clone(builtinTasks())}
	for i, t := range c.Tasks {
		c.Tasks[i].Starter = example("missions/"+t.ID+".java", t.Starter.Class, lang)
	}
	return c
}

// Start returns how a trial of a valid task begins. It needs no Java.
func (t Task) Start(trial Trial) State {
	ground, _, _ := ParseMap(trial.Map)
	game, err := referee.NewGame(ground, t.Rules, trial.Seed, make([]string, 1+len(t.Opponents)))
	if err != nil { // the map has no free cell
		return State{Board: ground.Board(trial.Seed)}
	}
	state := State{Board: game.Board}
	for _, r := range game.Rovers {
		state.Rovers = append(state.Rovers, RoverState{X: r.At.X, Y: r.At.Y, Facing: r.Facing})
	}
	return state
}
