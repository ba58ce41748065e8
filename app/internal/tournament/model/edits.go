package model

import (
	"hash/crc32"
	"slices"
	"strconv"

	"tickwerk/app/internal/arenalink"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/link"
	"tickwerk/app/internal/store"
	"tickwerk/app/internal/tournament/model/contest"
	"tickwerk/engines/arena"
)

// An entrant's code is edited in the arena. The link there carries the entrant's
// key in this parameter, and the arena stores the edited rover with it in a note of this name.
const keyParameter = "from"

// editKey names an entrant, whatever its label and however its code is edited.
func editKey(e arena.Entrant) string {
	if e.Key != "" {
		return e.Key
	}
	sum := crc32.ChecksumIEEE([]byte(e.Pupil + "\x00" + e.Origin + "\x00" + e.Rover.Author + "\x00" + sourceKey(e.Rover)))
	return strconv.FormatUint(uint64(sum), 36)
}

// SourceLink returns the link that opens an entrant's code in the arena.
func (r *Roster) SourceLink(index int) (link.Link, error) {
	c := r.m.Contest()
	rovers := c.Rovers(arena.Fixture{Seats: []int{index}})
	l, err := arenalink.Link(arenalink.Payload{Kind: arenalink.Rover, Rovers: rovers}, false)
	return l.With(keyParameter, editKey(c.Entrants[index])).With(arenalink.Param, l.Get(arenalink.Param)), err
}

// ReplayLink returns the link that plays a match in the arena, with each rover under its label.
func (m *Model) ReplayLink(f arena.Fixture) (link.Link, error) {
	c := m.Contest()
	return arenalink.Link(arenalink.Payload{Kind: arenalink.Match, Map: c.Maps[f.Map], Rules: c.Rules, Seed: f.Seed, Rovers: c.Rovers(f)}, true)
}

// loadEdits looks for entrants that have been edited in the arena, and takes those that were broken and are mended.
func (r *Roster) loadEdits() {
	r.m.tab.Store.Load(store.Rover, func(records []*store.Record) {
		r.edits, r.cardsOf = map[string]arena.Rover{}, nil
		for _, record := range slices.Backward(records) { // the newest wins
			if key := record.Notes[keyParameter]; key != "" && len(roverOf(record).Files) > 0 {
				r.edits[key] = roverOf(record)
			}
		}
		var rovers []arena.Rover
		for _, card := range r.Cards() {
			if card.Edited {
				rovers = append(rovers, card.Rover, r.edits[editKey(card.Entrant)])
			}
		}
		r.check(rovers, func(error) { r.takeMended() })
		r.m.Changed()
	})
}

func (r *Roster) takeMended() {
	for i, card := range r.Cards() {
		if !card.Edited || card.Fault == nil || !card.Benched || r.m.League.Running() {
			continue
		}
		edit := sourceKey(r.edits[editKey(card.Entrant)])
		if fault, checked := r.faults[edit]; checked && fault == nil && !r.offered[editKey(card.Entrant)+edit] {
			r.offered[editKey(card.Entrant)+edit] = true
			r.TakeEdit(i)
		}
	}
}

// TakeEdit gives an entrant the code that has been made of it in the arena.
// A mended one is ticked, unless the matches have been played without it.
func (r *Roster) TakeEdit(index int) {
	e := r.m.Contest().Entrants[index]
	edit, ok := r.edits[editKey(e)]
	if !ok {
		return
	}
	mended := r.fault(e.Rover) != nil && !e.Spare && !e.Sample && r.m.Contest().Played() == 0
	edit.Author = e.Rover.Author
	e.Key, e.Rover, e.Benched = editKey(e), edit, e.Benched && !mended || r.fault(edit) != nil
	if r.m.edit(func(c *contest.Contest) { c.Entrants[index] = e }) {
		news := "tournament.edit.taken"
		if e.Benched && r.fault(edit) == nil {
			news = "tournament.edit.unticked"
		}
		r.m.tellUndoable(i18n.T(news, e.Label))
	}
}
