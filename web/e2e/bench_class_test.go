//go:build bench

package e2e

import (
	"encoding/json"
	"fmt"
	"os"
	"testing"
	"time"

	"tickwerk/engines/arena"
)

// classAnswers is one pupil's hand-in for the missions: their solutions, or else a rover that hangs in each.
func classAnswers(t *testing.T, pupil string, hangs bool) file {
	t.Helper()
	rovers := map[string]arena.Rover{}
	for _, task := range arena.BuiltinCourse("en").Tasks {
		text := "public class R extends Rover { public void act() { while (true) { drive(); } } }"
		if !hangs && len(task.Opponents) > 0 {
			text = arena.BuiltinRovers()[3].Files[0].Text
		} else if !hangs {
			solution, err := os.ReadFile("../../engines/arena/testdata/solutions/" + task.ID + ".java")
			if err != nil {
				t.Fatal(err)
			}
			text = string(solution)
		}
		rovers[task.ID] = arena.Rover{Files: []arena.File{{Name: "R.java", Text: text + "// " + pupil}}}
	}
	answers := map[string]any{"course": arena.BuiltinCourseID, "author": pupil, "sender": pupil, "rovers": rovers}
	data, _ := json.Marshal(map[string]any{"v": 2, "kind": "work", "answers": answers})
	return file{pupil + "/answers.arena", string(data)}
}

func TestBenchClassOfThirty(t *testing.T) {
	var files []file
	for i := range 30 {
		files = append(files, classAnswers(t, fmt.Sprintf("pupil-%02d", i+1), i < 2))
	}
	v := visit(t, desktop)
	v.open("#/courses", "course-view-class")
	v.click("course-view-class")
	began := time.Now()
	v.upload("course-open", tournamentZip(files...))
	v.untilText("course-status", "600 of 600")
	t.Logf("30 pupils, 20 tasks: %.1f s", time.Since(began).Seconds())
	v.screenshot("course-class")
	if passed := len(v.page.MustElements("td.passed")); passed != 28*20 {
		t.Errorf("%d answers have passed", passed)
	}
}
