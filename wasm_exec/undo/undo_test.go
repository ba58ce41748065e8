package undo

import (
	"testing"

	"pgregory.net/rapid"
)

func TestUndoAndRedoWalkAListOfValues(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		h := History[int]{Limit: 5}
		values, at, now, made := []int{0}, 0, 0, 0
		move := func(step func(int) (int, bool), can bool, by int) {
			possible := at+by >= 0 && at+by < len(values)
			var moved bool
			if now, moved = step(now); moved != possible || can != possible {
				t.Fatalf("moved: %v, offered: %v, at %d of %v", moved, can, at, values)
			}
			if moved {
				at += by
			}
		}
		t.Repeat(map[string]func(*rapid.T){
			"change": func(*rapid.T) {
				h.Push(now)
				made++
				now, values = made, append(values[max(0, at+1-h.Limit):at+1:at+1], made)
				at = len(values) - 1
			},
			"undo": func(*rapid.T) { move(h.Undo, h.CanUndo(), -1) },
			"redo": func(*rapid.T) { move(h.Redo, h.CanRedo(), 1) },
			"reload": func(*rapid.T) {
				past, future := h.Steps()
				h.Clear()
				h.SetSteps(past, future)
			},
			"": func(t *rapid.T) {
				if now != values[at] {
					t.Fatalf("the value is %d, want %d", now, values[at])
				}
			},
		})
	})
}

func TestAGroupIsOneStep(t *testing.T) {
	var h History[string]
	h.PushGroup("stroke", "")
	h.PushGroup("stroke", "a")
	h.EndGroup()
	h.PushGroup("stroke", "ab")
	now := "abc"
	for _, want := range []string{"ab", ""} {
		if now, _ = h.Undo(now); now != want {
			t.Errorf("undone to %q, want %q", now, want)
		}
	}
}
