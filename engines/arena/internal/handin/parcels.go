package handin

import (
	"cmp"
	"path"
	"slices"

	"tickwerk/engines/arena/internal/league"
	"tickwerk/engines/arena/internal/source"
	"tickwerk/engines/problem"
)

// Parcel is an .arena file, or text with links to the arena. Their format belongs
// to the page, which opens each parcel and gives its content to [Delivery.Fill].
type Parcel struct {
	Path   string `json:"path"`
	Text   string `json:"text"`
	Links  bool   `json:"links,omitempty"`
	Pupil  Pupil  `json:"pupil,omitzero"`
	Latest bool   `json:"latest,omitempty"` // it is later than its pupil's Java files
}

// Content is what a parcel holds.
type Content struct {
	Rovers   []source.Rover
	Maps     []source.File
	Failures []Failure
}

// Failure is a link or a file that could not be opened.
type Failure struct {
	Sender string // the name before the link, if any
	Reason *problem.Problem
}

// Fill adds the content of a parcel. Parcels must be filled in their order.
func (d *Delivery) Fill(p Parcel, c Content) {
	// Rovers by several authors are a class's list, whatever folder it lies in.
	if !p.Pupil.Certain && slices.ContainsFunc(c.Rovers, func(r source.Rover) bool { return r.Author != c.Rovers[0].Author }) {
		p.Pupil = Pupil{}
	}
	receipt := func(reason *problem.Problem, leftOut bool) {
		d.Account = append(d.Account, league.Receipt{Path: p.Path, Pupil: p.Pupil.Above + p.Pupil.Name, Reason: reason, LeftOut: leftOut})
	}
	for _, rover := range c.Rovers {
		if d.addFromParcel(p, rover) {
			receipt(problem.New("handin.used.rover", rover.Class), false)
		} else {
			receipt(problem.New("handin.earlier"), true)
		}
	}
	for _, m := range c.Maps {
		d.addMap(m)
		receipt(problem.New("handin.used.map"), false)
	}
	for _, failure := range c.Failures {
		receipt(failure.Reason, true)
		if failure.Sender != "" {
			d.Account[len(d.Account)-1].Pupil = failure.Sender
		}
	}
	if len(c.Rovers)+len(c.Maps)+len(c.Failures) == 0 {
		receipt(problem.New("handin.only-builtins"), true)
	}
}

// addFromParcel enters a rover, unless its pupil has a later version of it.
func (d *Delivery) addFromParcel(p Parcel, rover source.Rover) bool {
	e := Entry{Entrant: league.Entrant{Rover: rover, Pupil: p.Pupil.Key, Origin: path.Base(p.Path)}, fromParcel: true}
	if p.Pupil.Key == "" {
		e.Label = p.Pupil.Above + cmp.Or(rover.Author, signatureOf(e.Origin, rover.Class), rover.Class)
		d.Entries = append(d.Entries, e)
		return true
	}
	author := rover.Author
	if slices.ContainsFunc(d.Entries, func(other Entry) bool { return other.Pupil != e.Pupil && isWithin(author, other.Label) }) {
		author = ""
	}
	e.Label = p.Pupil.label(author, "", rover.Class)
	if i := slices.IndexFunc(d.Entries, func(other Entry) bool { return other.Pupil == e.Pupil && !other.Spare }); i >= 0 {
		loser := &e
		if playing := &d.Entries[i]; p.Latest && !playing.fromParcel {
			loser = playing
		} else if playing.Rover.Class == rover.Class {
			return false
		}
		loser.Spare, loser.Benched = true, true
	}
	d.Entries = append(d.Entries, e)
	return true
}
