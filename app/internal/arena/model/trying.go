package model

import (
	"slices"
	"strings"

	"tickwerk/app/internal/arena/model/lineup"
	"tickwerk/app/internal/arena/model/player"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/notice"
	"tickwerk/engines/arena"
	"tickwerk/wasm_exec/protocol"
)

// Trying calls methods and types lines by hand. Each becomes part of the line-up's recording, and so a step of the history.
type Trying struct {
	doc    *document
	player *player.Player

	seat    int      // whose class the code pad stands in
	history []string // the lines run on this visit, even if they have been taken back since
}

// IsPossible reports whether the line-up takes calls.
func (t *Trying) IsPossible() bool { return t.doc.Lineup().TakesCalls() }

// Seat returns the seat on which the code pad works.
func (t *Trying) Seat() int { return min(t.seat, len(t.doc.Lineup().Seats)-1) }

// History returns the lines that the code pad has run, the latest last.
func (t *Trying) History() []string {
	if t.history == nil {
		for _, step := range t.doc.Lineup().Recording.Steps {
			if step.Kind == arena.CallStep {
				t.history = append(t.history, step.Code)
			}
		}
	}
	return slices.Compact(slices.Clone(t.history))
}

// Enter runs a line of the code pad, and reports whether it was taken.
func (t *Trying) Enter(code string) bool { return t.Call(t.Seat(), code) }

// StartWith makes a call the whole recording, and reports whether it was taken.
func (t *Trying) StartWith(code string) bool {
	return code != "" && t.extend(false, func(l *lineup.Lineup) error {
		*l = l.WithoutRecording()
		return l.Record(&arena.Step{Kind: arena.CallStep, Code: code})
	})
}

// Call runs code on an object that Examine has found. In a practice run, the code pad then stays with that rover.
func (t *Trying) Call(target int, code string) bool {
	if code = strings.TrimSpace(code); code == "" {
		return false
	}
	history := t.History()
	if !t.add(&arena.Step{Kind: arena.CallStep, Target: target, Code: code}) {
		return false
	}
	t.seat, t.history = max(target, 0), append(history, code)
	return true
}

// add makes a step the last of the recording, and shows it on the board. It
// acts on what the user sees, so after going back in time it replaces the later steps.
func (t *Trying) add(step *arena.Step) bool {
	before, at := t.doc.Lineup(), t.player.Junction()
	step.Before = at.Before
	ok := t.extend(false, func(l *lineup.Lineup) error {
		if *l = l.WithSteps(at.Kept); at.Limit > 0 {
			l.Amend(at.Kept-1, func(cut *arena.Step) { cut.Limit = at.Limit })
		}
		return l.Record(step)
	})
	if dropped := len(before.Recording.Steps) - at.Kept; ok && dropped > 0 {
		t.doc.offerBack(i18n.T("trying.replaced", dropped), before)
	}
	return ok
}

func (t *Trying) extend(isLine bool, edit func(*lineup.Lineup) error) (ok bool) {
	if !t.IsPossible() {
		return false
	}
	if t.doc.Tab() == MapTab {
		t.doc.setTab(MatchTab)
	}
	t.player.Extend(isLine, func() bool {
		ok = t.doc.change(edit)
		return ok
	})
	return ok
}

// Type answers the question for which the run is waiting.
func (t *Trying) Type(line string) {
	if !t.player.Waiting() {
		return
	}
	tried := t.player.Tried
	t.extend(true, func(l *lineup.Lineup) error {
		if last := len(tried) - 1; last >= 0 && tried[last].Waits {
			l.Amend(last, func(step *arena.Step) { step.Input = append(slices.Clip(step.Input), line) })
		} else {
			l.Recording.Input = append(slices.Clip(l.Recording.Input), line)
		}
		return l.Recording.Validate()
	})
}

// Running returns the index of the step that the board is playing or the worker is still busy with, or -1.
func (t *Trying) Running() int {
	p := t.player
	switch {
	case p.Stale:
		return -1
	case len(p.Tried) < len(p.Setup.Recording.Steps):
		return len(p.Tried)
	}
	return slices.IndexFunc(p.Tried, func(o arena.StepOutcome) bool {
		return o.Waits && p.Waiting() || p.Playing() && o.Start <= p.Round() && p.Round() < o.End
	})
}

// Stop cuts the running call off after the round on show.
func (t *Trying) Stop() {
	index, rounds := t.Running(), 1
	if index < 0 {
		return
	}
	if index < len(t.player.Tried) {
		rounds = max(1, t.player.Round()-t.player.Tried[index].Start)
	}
	t.doc.change(func(l *lineup.Lineup) error {
		l.Amend(index, func(step *arena.Step) { step.Limit = rounds })
		return nil
	})
}

// Clear takes back all that was done by hand, as one step of the history.
func (t *Trying) Clear() {
	t.doc.change(func(l *lineup.Lineup) error {
		*l = l.WithoutRecording()
		return nil
	})
}

// prepareRun makes act() ask its questions anew. A mission is run without anything done by hand, or it would not count.
func (t *Trying) prepareRun() {
	before := t.doc.Lineup()
	next := before
	if next.Recording.Input = nil; next.Mission != "" {
		next = next.WithoutRecording()
	}
	if !next.Equal(before) {
		t.doc.change(replaceWith(next))
	}
}

// announceClearing says so if a change has cost the user the steps of a line-up. An exercise or a project that begins puts them aside instead.
func (d *document) announceClearing(before lineup.Lineup) {
	now := d.Lineup()
	if len(before.Recording.Steps) == 0 || len(now.Recording.Steps) > 0 || now.Mission != before.Mission || now.IsTask() != before.IsTask() ||
		d.state.Aside != nil && d.state.Aside.Equal(before) {
		return
	}
	d.offerBack(i18n.T("trying.cleared"), before)
}

func (d *document) offerBack(news string, before lineup.Lineup) {
	back := notice.Action{Label: i18n.T("arena.screen.undo"), TestID: "arena-undo-news", Do: func() {
		d.change(replaceWith(before.WithLatestMap()))
	}}
	d.tab.Notices.Tell(news, back)
}

// Examine gives done the objects on a cell in the round on show, or without a cell the rovers and a project's world.
func (t *Trying) Examine(cell *arena.Point, done func(protocol.ArenaExamined)) {
	if t.IsPossible() {
		t.player.Examine(protocol.ArenaSpot{Cell: cell, German: i18n.Current() == i18n.German}, done)
	}
}
