package life

import (
	"bytes"
	"compress/gzip"
	"encoding/hex"
	"errors"
	"fmt"
	"math/big"
	"os"
	"slices"
	"strings"
	"testing"

	"tickwerk/engines/internal/random"
	"tickwerk/engines/problem"
)

func gzipped(data []byte) []byte {
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, gzip.BestSpeed)
	_, _ = w.Write(data)
	w.Close()
	return packed.Bytes()
}

func TestFilesAsPeopleTypeThem(t *testing.T) {
	refusals := map[string]string{
		"unknown-rule.rle": "1: life.table.missing(MarshFire7)", "huge-run.rle": "2:17: life.rle.count", "truncated.mc": "7: life.macrocell.incomplete",
		"prose.txt": "1: life.file.text", "picture.png": "life.file.image(PNG)", "larger-than-torus.rle": "life.grid.too-small(7, 3, 5, 5)",
	}
	for _, row := range tableRows(t, "testdata/as-typed/expected.tsv") {
		data, err := os.ReadFile("testdata/as-typed/" + row[0])
		must(t, err)
		for _, file := range [][]byte{data, gzipped(data)} {
			p, warnings, err := Read(file, nil)
			if err == nil {
				err = New(Options{}).Load(p, nil)
			}
			if row[1] == "refuse" {
				if err == nil || !strings.HasPrefix(err.Error(), refusals[row[0]]) {
					t.Errorf("%s: got %v, want %s", row[0], err, refusals[row[0]])
				}
			} else if err != nil || warnings != nil || p.Rule().String() != row[2] || !strings.HasSuffix(spell(t, p), " "+row[4]) {
				t.Errorf("%s: got %v %s, %v, %v", row[0], p.Rule(), spell(t, p), warnings, err)
			}
		}
	}
}

// readings returns the cases of testdata/readings.txt, each a file and what reading it gives.
func readings(t testing.TB) (cases [][2]string) {
	data, err := os.ReadFile("testdata/readings.txt")
	must(t, err)
	for _, block := range strings.Split(string(data), "\n=== ")[1:] {
		want, file, _ := strings.Cut(block, "\n")
		cases = append(cases, [2]string{file, want})
	}
	return cases
}

func describeReading(t *testing.T, file string) string {
	p, warnings, err := Read([]byte(file), nil)
	if err != nil {
		return strings.TrimSpace(fmt.Sprintf("refused %s %v", problem.From(err).Code, problem.From(err).Position))
	}
	text := fmt.Sprint(p.Rule(), " ", spell(t, p))
	if p.Generation().Sign() != 0 {
		text += fmt.Sprint(" gen ", p.Generation())
	}
	if p.Name != "" || p.Author != "" || p.Comments != nil {
		text += fmt.Sprintf(" %q %q %q", p.Name, p.Author, p.Comments)
	}
	for _, warning := range warnings {
		text += " warned " + string(warning.Code)
	}
	return text
}

func TestReadings(t *testing.T) {
	for _, c := range readings(t) {
		// Line ends, a byte-order mark and quoting make no difference.
		quoted := "\ufeff> " + strings.ReplaceAll(c[0], "\n", "\r\n> ")
		if got := describeReading(t, c[0]); got != c[1] {
			t.Errorf("%s\n got %s\nwant %s", c[0], got, c[1])
		} else if again := describeReading(t, quoted); again != got && !strings.HasPrefix(got, "refused") {
			t.Errorf("%s\n got %s\nwant %s", quoted, again, got)
		}
	}
}

func TestReadAsOverridesTheRule(t *testing.T) {
	for file, want := range map[string]string{"AB$.A!": "-4,-4 AB$.A!", "x = 2, y = 1, rule = Unknown\nAB!": "-1,0 AB!", "xp2_7": "0,-1 A$A$A!"} {
		p, _, err := ReadAs([]byte(file), "/2/3:T9", nil)
		must(t, err)
		wantCells(t, p, want)
	}
	for _, file := range []string{"ABC$DE!", "x = 3, y = 2, rule = B3/S23\nABC$DE!"} {
		p, _, err := ReadAs([]byte(file), "LifeHistory", nil)
		must(t, err)
		wantCells(t, p, "0,0 ABC$DE!")
	}
}

func TestLimitsOfReading(t *testing.T) {
	for code, file := range map[problem.Code][]byte{
		"life.file.too-large":         make([]byte, 64<<20+1),
		"life.file.unpacks-too-large": bytes.Repeat(gzipped(bytes.Repeat([]byte("b"), 1<<20)), 5000),
		"life.file.gzip":              gzipped([]byte(gunBody))[:40],
		"life.file.binary":            []byte("\x7fELF\x02\x01\x01\x00\x00\x00\x00\x03"),
		"life.file.position":          []byte("#CXRLE Pos=0," + strings.Repeat("9", 700) + "\nx = 1, y = 1\no!"),
		"archive.cut-short":           []byte("PK\x03\x04"),
	} {
		_, _, err := Read(file, nil)
		wantCode(t, err, code)
	}
}

func TestLongFilesYieldAndCancel(t *testing.T) {
	soup, err := Soup(NewRect(0, 0, 600, 600), 50, 1, nil)
	must(t, err)
	stop, calls := errors.New("stop"), 0
	third := func() error {
		if calls++; calls%3 == 0 {
			return stop
		}
		return nil
	}
	for _, f := range []Format{RLE, Plaintext, Life106} {
		file, err := soup.Write(f, nil)
		must(t, err)
		_, errWriting := soup.Write(f, third)
		if _, _, errReading := Read(file, third); !errors.Is(errReading, stop) || !errors.Is(errWriting, stop) {
			t.Errorf("format %d: got %v and %v", f, errReading, errWriting)
		}
	}
}

// vast returns a macrocell file with one cell in each 8 by 8 square of a side of 2^level.
func vast(level int) string {
	file := "[M2]\n*$\n"
	for l := 4; l <= level; l++ {
		file += fmt.Sprintf("%d %[2]d %[2]d %[2]d %[2]d\n", l, l-3)
	}
	return file
}

func TestVastPatternsStayTrees(t *testing.T) {
	p := patternFrom(t, vast(100)).Moved(big.NewInt(12345), big.NewInt(-77))
	if want := new(big.Int).Lsh(big.NewInt(1), 194); p.Population().Cmp(want) != 0 {
		t.Errorf("population %v", p.Population())
	}
	checkRoundTrips(t, p, Macrocell)
	_, err := p.Write(RLE, nil)
	wantCode(t, err, "life.file.write-size")
	_, err = patternFrom(t, "0 0\n5000000000 0").Write(RLE, nil)
	wantCode(t, err, "life.file.write-span")
	_, err = patternFrom(t, "0 0\n2000000000 0").Write(Plaintext, nil)
	wantCode(t, err, "life.file.write-size")
	_, err = Pattern{}.WithRule(ruleFrom(t, "/2/3")).Write(Life106, nil)
	wantCode(t, err, "life.file.write-states")
}

func checkSame(t *testing.T, got, want Pattern, how string) {
	t.Helper()
	if !got.Equal(want) || !got.Rule().Equal(want.Rule()) || got.Generation().Cmp(want.Generation()) != 0 ||
		got.Name != want.Name || got.Author != want.Author || !slices.Equal(got.Comments, want.Comments) {
		t.Fatalf("%s: got %v cells under %v, %q, want %v under %v, %q", how, got.Population(), got.Rule(), got.Comments, want.Population(), want.Rule(), want.Comments)
	}
}

func checkRoundTrips(t *testing.T, p Pattern, formats ...Format) {
	t.Helper()
	for _, f := range formats {
		file, err := p.Write(f, nil)
		must(t, err)
		checkSame(t, patternFrom(t, string(file)), p, fmt.Sprint("format ", f))
		for line := range strings.Lines(string(file)) {
			if f == RLE && len(line) > 71 && line[0] != '#' && line[0] != 'x' {
				t.Fatalf("the line %q is too long", line)
			}
		}
	}
	packed, err := p.Pack(nil)
	must(t, err)
	unpacked, err := Unpack(packed, nil)
	must(t, err)
	checkSame(t, unpacked, p, "packed")
}

func TestRoundTrips(t *testing.T) {
	checkRoundTrips(t, Pattern{}, RLE, Plaintext, Life106, Macrocell)
	for seed := range uint64(60) {
		s, p := random.New(seed), newTrial(seed).run(t)
		if !p.Rule().Grid().Bounded() {
			p = p.Moved(big.NewInt(int64(s.IntN(1<<40))), big.NewInt(-int64(s.IntN(1<<20))))
		}
		if seed%2 == 0 {
			p = p.WithGeneration(new(big.Int).Lsh(big.NewInt(int64(seed)), 70))
			p.Name, p.Author, p.Comments = "Größe: 5 €", "Team Rot", []string{"x = 1, y = 1, rule = B2/S", "", "  indented #N 3o!"}
		}
		if checkRoundTrips(t, p, RLE, Macrocell); p.Rule().States() == 2 {
			checkRoundTrips(t, p, Plaintext, Life106)
		}
	}
	for _, side := range []int64{300, 3000} {
		soup, err := Soup(NewRect(-5, 9, side, side), 30, 1, nil)
		must(t, err)
		checkRoundTrips(t, soup)
	}
}

func TestPackedSamplesStayReadable(t *testing.T) {
	for _, row := range tableRows(t, "testdata/packed.tsv") {
		packed, err := hex.DecodeString(row[1])
		must(t, err)
		p, err := Unpack(packed, nil)
		must(t, err)
		checkSame(t, p, patternFrom(t, strings.ReplaceAll(row[0], "|", "\n")), row[0])
	}
	_, err := Unpack([]byte{3, 0}, nil)
	wantCode(t, err, "life.packed.version")
	_, err = Unpack([]byte{1, 8, 0, 0, 6}, nil)
	wantCode(t, err, "life.packed.damaged")
}

// impatient cancels work that a fuzzer should not wait for.
func impatient() func() error {
	calls := 0
	return func() error {
		if calls++; calls > 20 {
			return problem.New(problem.Internal, "too long")
		}
		return nil
	}
}

// checkRewritten checks that whatever was read can be written and read again.
func checkRewritten(t *testing.T, p Pattern) {
	for _, f := range []Format{RLE, Macrocell} {
		if file, err := p.Write(f, impatient()); err == nil {
			if again := patternFrom(t, string(file)); !again.Centred().Equal(p.Centred()) || !again.Rule().Equal(p.Rule()) {
				t.Errorf("changed on the way through\n%s", file)
			}
		}
	}
}

// FuzzRead reaches the reader of every format, as the samples begin in all of them.
func FuzzRead(f *testing.F) {
	for _, c := range readings(f) {
		f.Add([]byte(c[0]))
	}
	f.Add(gzipped([]byte(gliderBody)))
	f.Fuzz(func(t *testing.T, data []byte) {
		p, _, err := Read(data, impatient())
		if _, coded := errors.AsType[*problem.Problem](err); err != nil && !coded {
			t.Errorf("%v has no code", err)
		}
		checkRewritten(t, p)
	})
}

func FuzzUnpack(f *testing.F) {
	for _, row := range tableRows(f, "testdata/packed.tsv") {
		packed, _ := hex.DecodeString(row[1])
		f.Add(packed)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if p, err := Unpack(data, impatient()); err == nil {
			checkRewritten(t, p)
		}
	})
}
