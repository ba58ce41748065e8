// Package undo is the one way in which screens undo and redo: a history of whole values.
//
// A model keeps what the user can change in one value. Before each change it
// pushes the old value, and Undo hands that back. A value must not be changed
// after it has been pushed, so copy the slices and maps that a change touches.
package undo

import "slices"

// defaultLimit is the Limit of a history that states none.
const defaultLimit = 200

// History holds the values before and after the present one. Its zero value is empty and ready.
type History[T any] struct {
	// Limit is how many steps can be undone; the oldest go first. 0 means 200.
	Limit int

	past, future []T
	group        string
}

// Push records the value from before a change. What was undone can then no longer be redone.
func (h *History[T]) Push(before T) { h.PushGroup("", before) }

// PushGroup is Push for a change that may continue the last one, as the cells of
// one stroke do. Changes that follow each other under the same key are one step.
func (h *History[T]) PushGroup(key string, before T) {
	if key != "" && key == h.group {
		return
	}
	limit := h.Limit
	if limit == 0 {
		limit = defaultLimit
	}
	h.past = append(h.past, before)
	h.past = slices.Delete(h.past, 0, max(0, len(h.past)-limit))
	h.future, h.group = nil, key
}

// EndGroup makes the next change a step of its own, whatever its key.
func (h *History[T]) EndGroup() { h.group = "" }

// Undo returns the value before now, or now and false if there is none.
func (h *History[T]) Undo(now T) (T, bool) { return h.move(&h.past, &h.future, now) }

// Redo returns the value that was last undone, or now and false if there is none.
func (h *History[T]) Redo(now T) (T, bool) { return h.move(&h.future, &h.past, now) }

func (h *History[T]) move(from, to *[]T, now T) (T, bool) {
	last := len(*from) - 1
	if last < 0 {
		return now, false
	}
	next := (*from)[last]
	*from, *to, h.group = slices.Delete(*from, last, last+1), append(*to, now), ""
	return next, true
}

// CanUndo reports whether Undo has a value to return.
func (h *History[T]) CanUndo() bool { return len(h.past) > 0 }

// CanRedo reports whether Redo has a value to return.
func (h *History[T]) CanRedo() bool { return len(h.future) > 0 }

// Clear forgets all steps.
func (h *History[T]) Clear() { h.SetSteps(nil, nil) }

// Steps returns the history for storing. Both lists end with the value next to the present one.
func (h *History[T]) Steps() (past, future []T) { return slices.Clone(h.past), slices.Clone(h.future) }

// SetSteps replaces the history with one that Steps returned.
func (h *History[T]) SetSteps(past, future []T) {
	h.past, h.future, h.group = slices.Clone(past), slices.Clone(future), ""
}
