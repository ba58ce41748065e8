package league

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"tickwerk/engines/arena/internal/referee"
	"tickwerk/engines/arena/internal/source"
	"tickwerk/engines/problem"
)

const maxLabelLength = 60

// Entrant is a rover on the list of a tournament.
type Entrant struct {
	Label   string       `json:"label"`
	Rover   source.Rover `json:"rover"`
	Sample  bool         `json:"sample,omitempty"`  // it came with the scenario, and lay beside several pupils' rovers
	Spare   bool         `json:"spare,omitempty"`   // it is a further or an earlier rover of a pupil who has one
	Benched bool         `json:"benched,omitempty"` // it is listed, but does not play

	// These tell a hand-in that comes again from another pupil's with the same code.
	Pupil  string `json:"pupil,omitempty"`  // the pupil's folder, if there was one
	Origin string `json:"origin,omitempty"` // the name of the file

	// Key names the entrant once its code has been replaced by an edited version.
	Key string `json:"key,omitempty"`
}

// Fingerprint is equal for rovers that differ at most in white space, file names and "@author" lines.
func Fingerprint(r source.Rover) string {
	var b strings.Builder
	b.WriteString(r.Class)
	for _, file := range r.Files {
		b.WriteByte(0)
		for line := range strings.Lines(file.Text) {
			if isSignature(line) {
				continue
			}
			for word := range strings.FieldsSeq(line) {
				b.WriteString(word)
				b.WriteByte(' ')
			}
		}
	}
	return b.String()
}

// isSignature reports whether a line is a comment that names the author, and no more.
func isSignature(line string) bool {
	_, code, _ := strings.Cut(line, "*/")
	return strings.HasPrefix(strings.TrimLeft(line, " \t/*"), "@author") && strings.TrimSpace(code) == ""
}

// Enter adds entrants, each under a label that no other has, and returns how many
// it added. It leaves out those that were handed in before. A pupil's new rover
// takes the place of their earlier one, which stays on the list as a spare.
// Beyond the limit it adds none.
func (t *Tournament) Enter(entrants ...Entrant) (int, error) {
	list := Tournament{Entrants: slices.Clone(t.Entrants)}
	known := map[string][]Entrant{}
	for _, e := range t.Entrants {
		code := Fingerprint(e.Rover)
		known[code] = append(known[code], e)
	}
	for _, e := range entrants {
		e.Label = cmp.Or(tidy(e.Label), tidy(e.Rover.Class))
		if slices.ContainsFunc(known[Fingerprint(e.Rover)], e.repeats) {
			continue
		}
		if len(list.Entrants) == MaxEntrants {
			return 0, problem.New("tournament.limit.entrants", MaxEntrants)
		}
		list.Entrants = append(list.Entrants, e)
		if i := slices.IndexFunc(list.Entrants[:len(t.Entrants)], e.replaces); i >= 0 {
			earlier := &list.Entrants[i]
			earlier.Spare, earlier.Benched = true, true
			list.Entrants[len(list.Entrants)-1].Label = earlier.Label
			list.Relabel(i, earlier.Label)
		}
	}
	// Those who play choose their labels first, so that a pupil's name goes to the rover that counts.
	taken := map[string]bool{}
	for _, e := range list.Entrants[:len(t.Entrants)] {
		taken[strings.ToLower(e.Label)] = true
	}
	for _, spare := range []bool{false, true} {
		for i := len(t.Entrants); i < len(list.Entrants); i++ {
			if e := &list.Entrants[i]; e.Spare == spare {
				e.Label = freeLabel(*e, taken)
				taken[strings.ToLower(e.Label)] = true
			}
		}
	}
	added := len(list.Entrants) - len(t.Entrants)
	t.Entrants = list.Entrants
	return added, nil
}

// repeats reports whether e, which has the code of earlier, is also the same hand-in.
func (e Entrant) repeats(earlier Entrant) bool {
	switch {
	case e.Sample:
		return true
	case earlier.Origin == "": // it does not say where it came from
		return e.Label == earlier.Label
	case e.Pupil != "":
		return e.Pupil == earlier.Pupil
	}
	return earlier.Pupil == "" && e.Origin == earlier.Origin && e.Rover.Author == earlier.Rover.Author
}

// replaces reports whether e is what the pupil behind earlier has handed in since.
func (e Entrant) replaces(earlier Entrant) bool {
	return e.Pupil != "" && e.Pupil == earlier.Pupil && !e.Spare && !earlier.Spare &&
		(e.Rover.Author == earlier.Rover.Author || e.Label == earlier.Label)
}

// Relabel renames an entrant, as closely as a unique label allows.
func (t *Tournament) Relabel(index int, label string) {
	taken := map[string]bool{}
	for i, other := range t.Entrants {
		if i != index {
			taken[strings.ToLower(other.Label)] = true
		}
	}
	if e := &t.Entrants[index]; tidy(label) != "" {
		e.Label = tidy(label)
		e.Label = freeLabel(*e, taken)
	}
}

func tidy(label string) string {
	return referee.Shorten(strings.Join(strings.Fields(label), " "), maxLabelLength)
}

func freeLabel(e Entrant, taken map[string]bool) string {
	label := e.Label
	if taken[strings.ToLower(label)] && label != e.Rover.Class {
		label = e.Label + " (" + e.Rover.Class + ")"
	}
	for n := 2; taken[strings.ToLower(label)]; n++ {
		label = e.Label + " " + strconv.Itoa(n)
	}
	return label
}
