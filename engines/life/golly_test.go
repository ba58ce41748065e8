package life

import (
	"crypto/sha256"
	"fmt"
	"math/big"
	"os"
	"strings"
	"testing"

	"tickwerk/engines/internal/random"
	"tickwerk/engines/life/internal/rule/ruletest"
)

// gollyAnswers holds what bgolly made of the first trials. The oracle test writes it when run with -update.
const (
	gollyAnswers   = "testdata/golly.tsv"
	recordedTrials = 200
)

// trial is a seeded soup under a seeded rule on a seeded grid, as a file that leaves its placement to the reader.
type trial struct {
	rule, file  string
	generations int64
}

func newTrial(seed uint64) trial {
	s := random.New(seed)
	text, width, height := ruletest.Rule(s), 3+s.IntN(45), 3+s.IntN(45)
	if s.IntN(5) > 0 {
		text += ruletest.Grid(s, width, height)
	}
	if strings.Contains(text, ":S") {
		height = width
	}
	width, height = width-s.IntN(3), height-s.IntN(3)
	symbols := "bo"
	if text[0] != 'B' {
		symbols = "..AAB"
	}
	var body strings.Builder
	for range height {
		for range width {
			body.WriteByte(symbols[s.IntN(len(symbols))])
		}
		body.WriteString("$\n")
	}
	return trial{text, fmt.Sprintf("x = %d, y = %d, rule = %s\n%s!\n", width, height, text, &body), int64(1 + s.IntN(30))}
}

func (tr trial) run(t *testing.T) Pattern {
	u := universeOf(t, tr.file)
	defer u.Close()
	must(t, u.Advance(big.NewInt(tr.generations), nil))
	return u.Snapshot()
}

// answer spells the result of a trial as a line of the recorded answers.
func (tr trial) answer(result Pattern) string {
	v := View{X: big.NewInt(-128), Y: big.NewInt(-128), Width: 256, Height: 256}
	samples := make([]byte, v.Width*v.Height)
	result.Raster(v, samples)
	return fmt.Sprintf("%s\t%d\t%v\t%.8x", tr.rule, tr.generations, result.Population(), sha256.Sum256(samples))
}

func TestGollysRecordedAnswers(t *testing.T) {
	rows := tableRows(t, gollyAnswers)
	if len(rows) != recordedTrials {
		t.Fatalf("%d answers, want %d", len(rows), recordedTrials)
	}
	for seed, row := range rows {
		tr := newTrial(uint64(seed))
		if got, want := tr.answer(tr.run(t)), strings.Join(row, "\t"); got != want {
			t.Errorf("trial %d:\n got %s\nwant %s", seed, got, want)
		}
	}
}

func TestGollysPopulationsOnEachGrid(t *testing.T) {
	for _, row := range tableRows(t, "testdata/grids/expected.tsv") {
		data, err := os.ReadFile("testdata/grids/" + row[0])
		must(t, err)
		u := universeOf(t, string(data))
		generation, _ := new(big.Int).SetString(row[2], 10)
		if must(t, u.AdvanceTo(generation, nil)); u.Rule().String() != row[1] || u.Population().String() != row[3] {
			t.Errorf("%v has %v cells, want %v", u.Rule(), u.Population(), row)
		}
	}
}
