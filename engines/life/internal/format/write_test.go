package format

import (
	"bytes"
	"math/big"
	"testing"

	"tickwerk/engines/internal/random"
	"tickwerk/engines/life/internal/pattern"
	"tickwerk/engines/life/internal/rule/families"
)

func TestAFileOfSeveralPiecesIsWhole(t *testing.T) {
	const side = 800
	idle := func() error { return nil }
	var b pattern.Builder
	source := random.New(1)
	for i := range int64(side * side) {
		if source.Uint64()%2 == 0 {
			b.Set(i%side, i/side, 1)
		}
	}
	d := Document{Cells: b.Pattern(), Rule: families.Life(), Generation: new(big.Int)}
	for name, write := range map[string]func(Document, func() error) ([]byte, error){
		"RLE": WriteRLE, "plaintext": WritePlaintext, "Life 1.06": WriteLife106, "macrocell": WriteMacrocell,
	} {
		data, err := write(d, idle)
		if err != nil || len(data) < 2*pieceSize {
			t.Fatalf("%s has %d bytes, %v", name, len(data), err)
		}
		opened, err := Open([]File{{Data: data}}, Options{}, idle)
		if err != nil {
			t.Fatal(name, err)
		}
		bounds, _ := opened.Cells.Bounds()
		if !opened.Cells.Moved(new(big.Int).Neg(bounds.X), new(big.Int).Neg(bounds.Y)).Equal(d.Cells) {
			t.Errorf("%s reads as other cells", name)
		}
		for line := range bytes.Lines(data) {
			if name == "RLE" && len(line) > 70+len("\n") {
				t.Fatalf("a line is too long: %s", line)
			}
		}
	}
}
