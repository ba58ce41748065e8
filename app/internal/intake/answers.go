package intake

import (
	"cmp"
	"slices"
	"strconv"

	"tickwerk/app/internal/arenalink"
	"tickwerk/app/internal/worker"
	"tickwerk/engines/arena"
	"tickwerk/engines/problem"
)

// Class is what a class has handed in for a course.
type Class struct {
	Pupils  []Pupil
	Account []arena.Receipt
}

// Pupil is one hand-in, under the name that its folder and its author give it.
type Pupil struct {
	Label string
	arenalink.Answers
}

// ReadAnswers is Read for the hand-ins to the course with an ID.
func ReadAnswers(workers *worker.Pool, files []File, course string, done func(Class, error)) {
	c := &collector{course: course}
	read(workers, files, false, c.add, func(d arena.Delivery, err error) { done(c.class(d), err) })
}

// ReadAnswerLinks is ReadLinks for the hand-ins to the course with an ID.
func ReadAnswerLinks(text, course string) Class {
	c := &collector{course: course}
	return c.class(readLinks(text, c.add))
}

// collector lets each hand-in pass through the intake as a stand-in rover, which so gets its pupil's name.
type collector struct {
	course  string
	answers []arenalink.Answers
}

// standIn is the class of such a rover, which no Java class can have. The name of its file is an index into the answers.
const standIn = "#"

func (c *collector) add(content *arena.ParcelContent, p arenalink.Payload, sender string) *problem.Problem {
	switch {
	case p.Kind != arenalink.Work:
		return problem.New("handin.no-answers")
	case p.Answers.Course != c.course:
		return problem.New("handin.other-course", p.Answers.Title)
	}
	content.Rovers = append(content.Rovers, arena.Rover{
		Class: standIn, Author: cmp.Or(p.Answers.Author, sender), Files: []arena.File{{Name: strconv.Itoa(len(c.answers))}},
	})
	c.answers = append(c.answers, p.Answers)
	return nil
}

func (c *collector) class(d arena.Delivery) Class {
	class := Class{Account: d.Account}
	for _, e := range d.Entries {
		if e.Rover.Class == standIn {
			index, _ := strconv.Atoi(e.Rover.Files[0].Name)
			class.Pupils = append(class.Pupils, Pupil{e.Label, c.answers[index]})
		}
	}
	for i, receipt := range class.Account {
		if slices.Equal(receipt.Reason.Args, []string{standIn}) {
			class.Account[i].Reason = problem.New("handin.used.answers")
		} else if !receipt.LeftOut && receipt.Reason.Code != "handin.used.project" {
			class.Account[i].Reason, class.Account[i].LeftOut = problem.New("handin.no-answers"), true
		}
	}
	return class
}

// AddReceipts returns an account with further receipts, but for those that it has.
func AddReceipts(account, receipts []arena.Receipt) []arena.Receipt {
	key := func(r arena.Receipt) [3]string { return [3]string{r.Path, r.Pupil, r.Reason.Error()} }
	known := map[[3]string]bool{}
	for _, r := range account {
		known[key(r)] = true
	}
	return slices.Concat(account, slices.DeleteFunc(slices.Clone(receipts), func(r arena.Receipt) bool { return known[key(r)] }))
}
