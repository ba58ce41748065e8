package life

import (
	"encoding/base64"
	"fmt"
	"strings"
	"testing"

	"tickwerk/engines/internal/random"
	"tickwerk/engines/life/internal/rule/ruletest"
)

// familyAnswers holds what bgolly 5.1 made of the first trials of each family. The oracle test writes it when run with -update.
const (
	familyAnswers        = "testdata/golly-families.tsv"
	recordedFamilyTrials = 260
)

// trialFamilies are taken in turn. Those with many variants come more than once.
var trialFamilies = strings.Fields("table range neumann table range classic table range map wolfram range history neumann")

// newFamilyTrial returns a trial under a rule that is not given by births and survivals. A table follows its cells.
func newFamilyTrial(seed uint64) (family string, tr trial) {
	s, round := random.New(seed), int(seed)/len(trialFamilies)
	width, height, table := 20+s.IntN(40), 20+s.IntN(40), ""
	switch family = trialFamilies[int(seed)%len(trialFamilies)]; family {
	case "table":
		tr.rule = fmt.Sprint("Trial", seed)
		table = ruletest.Table(s, tr.rule)
	case "range":
		tr.rule = ruletest.Ranged(s)
	case "neumann":
		tr.rule = []string{"JvN29", "Nobili32", "Hutton32", "Hutton32"}[round%4]
	case "classic":
		tr.rule = []string{"WireWorld", "Langtons-Ant", "LangtonsAnt_LLRR", "Banks-I", "Ed-rep"}[round%5]
	case "map":
		bits := make([]byte, []int{64, 16, 4}[round%3])
		for i := range bits {
			bits[i] = byte(s.IntN(256))
		}
		bits[0] &= 0x7f
		tr.rule = "MAP" + base64.RawStdEncoding.EncodeToString(bits) + []string{"", "/4"}[round%2]
	case "wolfram":
		tr.rule = fmt.Sprint("W", 2*s.IntN(128))
	case "history":
		tr.rule = []string{"LifeHistory", "LifeSuper", "B36/S23History", "LifeInvestigator"}[round%4]
	}
	opened, err := Open([]File{{Data: []byte("x = 0, y = 0, rule = " + tr.rule + "\n!\n" + table)}}, OpenOptions{}, nil)
	if err != nil {
		panic(fmt.Sprint(tr.rule, ": ", err))
	}
	switch bounded := s.IntN(2) == 0; {
	case bounded && family == "range":
		tr.rule += fmt.Sprintf(":%c%d,%d", "TP"[s.IntN(2)], width, height)
	case bounded:
		tr.rule += ruletest.Grid(s, width, height)
	}
	if strings.Contains(tr.rule, ":S") {
		height = width
	}
	tr.file = fmt.Sprintf("x = %d, y = %d, rule = %s\n%s!\n%s", width, height, tr.rule, soupBody(s, width, height, opened.Pattern.Rule().States()), table)
	tr.generations = int64(1 + s.IntN(8))
	return family, tr
}

// soupBody returns random cells. With few states, a third are dead and a third alive.
func soupBody(s *random.Source, width, height, states int) string {
	var body strings.Builder
	for range height {
		for range width {
			state := []int{0, 1, s.IntN(states)}[s.IntN(3)]
			if states > 20 && state == 1 {
				state = s.IntN(states)
			}
			if state > 24 {
				body.WriteByte('p')
			}
			body.WriteByte(".ABCDEFGHIJKLMNOPQRSTUVWXABCDEFG"[state])
		}
		body.WriteString("$\n")
	}
	return body.String()
}

func TestGollysRecordedAnswersInAllFamilies(t *testing.T) {
	rows := tableRows(t, familyAnswers)
	if len(rows) != recordedFamilyTrials {
		t.Fatalf("%d answers, want %d", len(rows), recordedFamilyTrials)
	}
	for seed, row := range rows {
		_, tr := newFamilyTrial(uint64(seed))
		if got, want := tr.shortAnswer(tr.run(t)), strings.Join(row, "\t"); got != want {
			t.Errorf("trial %d:\n got %s\nwant %s", seed, got, want)
		}
	}
}

// shortAnswer is answer with no more of the rule than tells it apart.
func (tr trial) shortAnswer(result Pattern) string {
	tr.rule = tr.rule[:min(len(tr.rule), 40)]
	return tr.answer(result)
}
