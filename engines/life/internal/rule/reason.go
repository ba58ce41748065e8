package rule

import "strconv"

// Cause names the part of a rule that decides a cell's next state. It is the key
// of a sentence in the catalogues.
type Cause string

// The causes of rules that count neighbours. The count is their one argument.
const (
	StaysDead Cause = "life.fate.stays-dead"
	Born      Cause = "life.fate.born"
	Survives  Cause = "life.fate.survives"
	TooFew    Cause = "life.fate.too-few"  // dies with fewer neighbours than any that let survive
	TooMany   Cause = "life.fate.too-many" // dies with more
	Unmatched Cause = "life.fate.dies"     // dies, since the rule lists neither that number nor that arrangement
	Fades     Cause = "life.fate.fades"    // is dying, whatever its neighbours
)

// Reason explains a cell's next state: a sentence, and the texts that go into it.
type Reason struct {
	Cause Cause
	Args  []string
}

// Counted explains what Aged does with a cell that has so many live neighbours.
// Cells survive with no fewer than fewest and no more than most; if none ever
// does, most is below fewest.
func Counted(state uint8, wanted bool, count, fewest, most int) Reason {
	cause := Unmatched
	switch {
	case state > 1:
		cause = Fades
	case state == 0 && wanted:
		cause = Born
	case state == 0:
		cause = StaysDead
	case wanted:
		cause = Survives
	case most < fewest:
	case count < fewest:
		cause = TooFew
	case count > most:
		cause = TooMany
	}
	return Reason{cause, []string{strconv.Itoa(count)}}
}
