package model

import (
	"cmp"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"tickwerk/app/internal/course"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/store"
	"tickwerk/app/internal/worker"
	"tickwerk/engines/arena"
	"tickwerk/engines/problem"
	"tickwerk/wasm_exec/protocol"
)

// Tasks edits the tasks of a course, one at a time.
type Tasks struct {
	Maps   []arena.File // the user's own
	Rovers []OwnRover   // the user's own, newest first
	Taking bool         // the goals are being taken from the solution

	m     *Model
	index int
}

// OwnRover is a rover that is saved in this browser.
type OwnRover struct {
	arena.Rover
	Name    string
	mission string // the key of the task that it was begun for
}

func (t *Tasks) loadThings() {
	s := t.m.tab.Store
	s.Load(store.Map, func(records []*store.Record) {
		t.Maps = nil
		for _, r := range records {
			if len(r.Files) > 0 {
				t.Maps = append(t.Maps, arena.DecodeFile(r.Name, r.Files[0].Data))
			}
		}
		t.m.Changed()
	})
	s.Load(store.Rover, func(records []*store.Record) {
		t.Rovers = nil
		for _, r := range records {
			own := OwnRover{Rover: arena.Rover{Class: cmp.Or(r.Notes["class"], r.Name)}, Name: r.Name, mission: r.Notes["mission"]}
			for _, f := range r.Files {
				own.Files = append(own.Files, arena.DecodeFile(f.Name, f.Data))
			}
			if len(own.Files) > 0 && r.Notes[store.ProjectNote] == "" && !arena.IsConsoleProgram(own.Rover) { // those take no seat
				t.Rovers = append(t.Rovers, own)
			}
		}
		t.m.Changed()
	})
}

// Template returns the starter of a task that has no other.
func Template() arena.Rover {
	class := i18n.T("arena.rovers.first-name")
	return arena.Rover{Class: class, Files: []arena.File{{
		Name: class + ".java", Text: "public class " + class + " extends Rover {\n\n    public void act() {\n        \n    }\n}\n",
	}}}
}

func newTask() arena.Task {
	rules, _ := arena.Rules("practice") // the name is known
	return arena.Task{
		ID: newID(), Title: i18n.T("arena.task.untitled"), Starter: Template(), Rules: rules,
		Trials: []arena.Trial{{Map: "........\n>..G..G.\n........\n", Seed: 1}},
	}
}

// Index returns the place of the task on show.
func (t *Tasks) Index() int { return t.index }

// Show chooses a task.
func (t *Tasks) Show(index int) { t.index = index }

// Task returns the task on show. The course must have one.
func (t *Tasks) Task() arena.Task { return t.m.now.course.Tasks[t.index] }

// Add appends a task and shows it.
func (t *Tasks) Add() {
	if t.m.editCourse("", func(c *arena.Course) { c.Tasks = append(c.Tasks, newTask()) }) {
		t.index = len(t.m.now.course.Tasks) - 1
	}
}

// Remove takes the task on show out of the course.
func (t *Tasks) Remove() {
	t.m.editCourse("", func(c *arena.Course) { c.Tasks = slices.Delete(c.Tasks, t.index, t.index+1) })
}

// Move swaps the task on show with the one before it (-1) or after it (1).
func (t *Tasks) Move(by int) {
	from, to := t.index, t.index+by
	swap := func(c *arena.Course) { c.Tasks[from], c.Tasks[to] = c.Tasks[to], c.Tasks[from] }
	if 0 <= to && to < len(t.m.now.course.Tasks) && t.m.editCourse("", swap) {
		t.index = to
	}
}

// edit changes the task on show. Unseen trials that came with a mission go once its own are changed.
func (t *Tasks) edit(group string, change func(*arena.Task)) {
	before, task := t.Task(), t.Task()
	task.Trials = slices.Clone(task.Trials)
	for i := range task.Trials {
		task.Trials[i].Goals = slices.Clone(task.Trials[i].Goals)
	}
	if change(&task); reflect.DeepEqual(task, before) {
		return
	}
	if task.Rules != before.Rules || !reflect.DeepEqual(task.Trials, before.Trials) {
		task.Unseen = nil
	}
	if group != "" {
		group += task.ID
	}
	t.m.editCourse(group, func(c *arena.Course) { c.Tasks[t.index] = task })
}

// SetTitle renames the task. An empty title is not taken.
func (t *Tasks) SetTitle(title string) {
	t.edit("", func(task *arena.Task) { task.Title = cmp.Or(strings.TrimSpace(title), task.Title) })
}

// SetText follows what is to be done as it is typed.
func (t *Tasks) SetText(text string) { t.edit("text", func(task *arena.Task) { task.Text = text }) }

// SetTip sets what a pupil can unfold when stuck.
func (t *Tasks) SetTip(tip string) { t.edit("", func(task *arena.Task) { task.Tip = tip }) }

// SetRules chooses a named rule set.
func (t *Tasks) SetRules(name string) {
	if rules, err := arena.Rules(name); err == nil {
		t.edit("", func(task *arena.Task) { task.Rules = rules })
	}
}

// SetOpponent chooses a built-in rover for the second seat, or with "" none.
func (t *Tasks) SetOpponent(class string) {
	t.edit("", func(task *arena.Task) { task.Opponents = strings.Fields(class) })
}

// SetStarter chooses the code that pupils begin with.
func (t *Tasks) SetStarter(r arena.Rover) { t.edit("", func(task *arena.Task) { task.Starter = r }) }

// SetSolution chooses the teacher's solution.
func (t *Tasks) SetSolution(r arena.Rover) { t.edit("", func(task *arena.Task) { task.Solution = &r }) }

// AddTrial repeats the last trial on the next seed.
func (t *Tasks) AddTrial() {
	t.edit("", func(task *arena.Task) {
		next := task.Trials[len(task.Trials)-1]
		next.Seed++
		task.Trials = append(task.Trials, next)
	})
}

// RemoveTrial takes a trial away, unless it is the only one.
func (t *Tasks) RemoveTrial(trial int) {
	if len(t.Task().Trials) > 1 {
		t.edit("", func(task *arena.Task) { task.Trials = slices.Delete(task.Trials, trial, trial+1) })
	}
}

// SetMap gives a trial the text of a map.
func (t *Tasks) SetMap(trial int, text string) {
	t.edit("", func(task *arena.Task) { task.Trials[trial].Map = text })
}

// SetSeed sets the seed of a trial.
func (t *Tasks) SetSeed(trial int, seed uint64) {
	t.edit("", func(task *arena.Task) { task.Trials[trial].Seed = seed })
}

// AddGoal adds a goal of a kind to a trial.
func (t *Tasks) AddGoal(trial int, kind arena.GoalKind) {
	goal := arena.Goal{Kind: kind}
	switch kind {
	case arena.EndOn:
		goal.Cells = []arena.Point{{}}
	case arena.MakeMinerals, arena.WithinRounds, arena.WithinCommands:
		goal.Amount = 100
	case arena.CallReturns:
		goal.Call = "getX()"
	default:
	}
	t.edit("", func(task *arena.Task) {
		if kind == arena.BeatOpponents && len(task.Opponents) == 0 {
			task.Opponents = []string{arena.BuiltinRovers()[0].Class}
			task.Rules, _ = arena.Rules(arena.RuleSetNames()[0])
		}
		task.Trials[trial].Goals = append(task.Trials[trial].Goals, goal)
	})
}

// SetGoal replaces a goal.
func (t *Tasks) SetGoal(trial, index int, goal arena.Goal) {
	t.edit("goal "+strconv.Itoa(trial)+" "+strconv.Itoa(index), func(task *arena.Task) { task.Trials[trial].Goals[index] = goal })
}

// RemoveGoal takes a goal away.
func (t *Tasks) RemoveGoal(trial, index int) {
	t.edit("", func(task *arena.Task) {
		task.Trials[trial].Goals = slices.Delete(task.Trials[trial].Goals, index, index+1)
	})
}

// PickCell makes a cell the one to end on, or adds it to the marks or takes it out, as the trial's last such goal asks.
func (t *Tasks) PickCell(trial int, cell arena.Point) {
	for i, goal := range slices.Backward(t.Task().Trials[trial].Goals) {
		switch at := slices.Index(goal.Cells, cell); {
		case goal.Kind == arena.EndOn:
			goal.Cells = []arena.Point{cell}
		case goal.Kind != arena.LeaveMarks:
			continue
		case at >= 0:
			goal.Cells = slices.Delete(slices.Clone(goal.Cells), at, at+1)
		default:
			goal.Cells = append(slices.Clip(goal.Cells), cell)
		}
		t.SetCells(trial, i, CellsText(goal.Cells))
		return
	}
}

// CellsText writes cells as "3,0 4,0".
func CellsText(cells []arena.Point) string {
	words := make([]string, len(cells))
	for i, cell := range cells {
		words[i] = strconv.Itoa(cell.X) + "," + strconv.Itoa(cell.Y)
	}
	return strings.Join(words, " ")
}

// SetCells gives a goal the cells in a text, which is any list of columns and rows.
func (t *Tasks) SetCells(trial, index int, text string) {
	goal := t.Task().Trials[trial].Goals[index]
	ground, _, _ := arena.ParseMap(t.Task().Trials[trial].Map) // the course is valid
	board := ground.Board(1)
	numbers := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" ,;()|/", r) })
	valid := len(numbers)%2 == 0 && (goal.Kind != arena.EndOn || len(numbers) == 2)
	goal.Cells = nil
	for i := 0; valid && i < len(numbers); i += 2 {
		x, badX := strconv.Atoi(numbers[i])
		y, badY := strconv.Atoi(numbers[i+1])
		goal.Cells = append(goal.Cells, arena.Point{X: x, Y: y})
		valid = badX == nil && badY == nil && board.Contains(arena.Point{X: x, Y: y})
	}
	if !valid {
		t.m.Refuse(problem.New("course.bad-cells", board.Width-1, board.Height-1))
		return
	}
	t.SetGoal(trial, index, goal)
}

// Solution returns the teacher's solution as it is now: the latest state of the rover that was
// begun for this task in the arena, unless another has been chosen. It is nil if there is none.
func (t *Tasks) Solution() *arena.Rover { return t.solutionOf(t.index) }

func (t *Tasks) solutionOf(task int) *arena.Rover {
	chosen, key := t.m.now.course.Tasks[task].Solution, course.Key(t.m.now.course, task)
	i := slices.IndexFunc(t.Rovers, func(r OwnRover) bool { return r.mission == key })
	isChosen := func(r OwnRover) bool { return chosen != nil && slices.Equal(r.Files, chosen.Files) }
	if i < 0 || slices.ContainsFunc(t.Rovers, isChosen) {
		return chosen
	}
	return &t.Rovers[i].Rover
}

// TakeGoals runs the solution on every map, and gives the goals the values that it achieves.
func (t *Tasks) TakeGoals() {
	before, task := t.Task(), t.Task()
	task.Solution, t.Taking = t.Solution(), true
	worker.Once(t.m.tab.Workers, protocol.CourseTakeGoals, task, func(trials []arena.Trial, err error) {
		t.Taking = false
		tasks := t.m.now.course.Tasks
		switch i := t.m.now.course.TaskIndex(task.ID); {
		case err != nil:
			t.m.Refuse(err)
		case !t.m.Ready() || i < 0 || !reflect.DeepEqual(tasks[i].Trials, before.Trials) || tasks[i].Rules != before.Rules:
			t.m.Refuse(problem.New("course.changed-meanwhile"))
		default:
			t.m.editCourse("", func(c *arena.Course) { c.Tasks[i].Trials, c.Tasks[i].Solution = trials, task.Solution })
			t.m.tab.Notices.Tell(i18n.T("course.goals-taken", task.Solution.Class))
		}
		t.m.Changed()
	})
}
