package model

import (
	"encoding/json"
	"hash/crc32"
	"slices"
	"strconv"
	"strings"

	"tickwerk/app/internal/intake"
	"tickwerk/engines/arena"
	"tickwerk/engines/problem"
)

const (
	// classFile lies beside the course in its record. The dot keeps it out of the course's download.
	classFile    = ".class.json"
	classVersion = 1
	maxPupils    = arena.MaxEntrants
)

// roster is what a class has handed in.
type roster struct {
	Version int             `json:"v"`
	Pupils  []Pupil         `json:"pupils,omitempty"`
	Account []arena.Receipt `json:"account,omitempty"`
}

// Pupil is one row of the table.
type Pupil struct {
	Label    string                 `json:"label"`
	Identity string                 `json:"identity"` // the same for the pupil's next hand-in
	Made     int64                  `json:"made"`
	Answers  map[string]arena.Rover `json:"answers"` // by the ID of their task
	// Checks only grows, and all versions share it: each entry says which edition of its task it is about.
	Checks map[string]check `json:"checks"`
}

type check struct {
	Edition uint32       `json:"edition"`
	Report  arena.Report `json:"report"`
}

// editionOf is a checksum of what decides how a rover fares in a task.
func editionOf(t arena.Task) uint32 {
	data, _ := json.Marshal([]any{t.Rules, t.Opponents, t.Trials, t.Unseen, t.Solution}) // plain data cannot fail
	return crc32.ChecksumIEEE(data)
}

func (r roster) encode() []byte {
	r.Version = classVersion
	data, _ := json.Marshal(r) // plain data cannot fail
	return data
}

func decodeRoster(data []byte) (r roster, err error) {
	if data == nil {
		return r, nil
	}
	damaged := json.Unmarshal(data, &r) != nil || r.Version != classVersion ||
		slices.ContainsFunc(r.Pupils, func(p Pupil) bool { return p.Checks == nil }) ||
		slices.ContainsFunc(r.Account, func(receipt arena.Receipt) bool { return receipt.Reason == nil })
	if damaged {
		return roster{}, problem.New("course.class-unreadable")
	}
	return r, nil
}

// with returns the roster with a delivery, and how many hand-ins were new. A pupil's later hand-in replaces the earlier.
func (r roster) with(class intake.Class) (next roster, added int, err error) {
	next = roster{Pupils: slices.Clone(r.Pupils), Account: intake.AddReceipts(r.Account, class.Account)}
	for _, handIn := range class.Pupils {
		p := Pupil{
			Label: handIn.Label, Identity: handIn.Sender + " " + handIn.Label, Made: handIn.Made,
			Answers: handIn.Rovers, Checks: map[string]check{},
		}
		switch i := slices.IndexFunc(next.Pupils, func(other Pupil) bool { return other.Identity == p.Identity }); {
		case i < 0:
			p.Label = next.freeLabel(p.Label)
			next.Pupils = append(next.Pupils, p)
		case p.Made > next.Pupils[i].Made:
			p.Label = next.Pupils[i].Label
			next.Pupils[i] = p
		default:
			continue
		}
		added++
	}
	if len(next.Pupils) > maxPupils {
		return r, 0, problem.New("course.limit.pupils", maxPupils)
	}
	slices.SortStableFunc(next.Pupils, func(a, b Pupil) int { return strings.Compare(sortKey(a.Label), sortKey(b.Label)) })
	return next, added, nil
}

var withoutUmlauts = strings.NewReplacer("ä", "a", "ö", "o", "ü", "u", "ß", "ss")

func sortKey(label string) string { return withoutUmlauts.Replace(strings.ToLower(label)) }

func (r roster) freeLabel(label string) string {
	free := label
	for n := 2; slices.ContainsFunc(r.Pupils, func(p Pupil) bool { return strings.EqualFold(p.Label, free) }); n++ {
		free = label + " " + strconv.Itoa(n)
	}
	return free
}
