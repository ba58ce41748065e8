package bytecode

import (
	"os"
	"testing"
)

// An operation that is added without a line in the table, or with a wrong one, shows in this listing.
func TestEveryOperationIsDisassembled(t *testing.T) {
	var code []Instr
	for op := range opCount {
		if info := op.Info(); info.Name == "" || info.Steps < 1 || op.Has(Slow) && !op.Has(EndsBlock) {
			t.Errorf("operation %d has the entry %+v", op, info)
		}
		code = append(code, Instr{Op: op, A: 1, B: 2, C: 3, W: 4, Mask: -int8(op % 2), K: int32(op%3) - 1, J: 5})
	}
	want, err := os.ReadFile("testdata/all.txt")
	if got := Disassemble(code); err != nil || got != string(want) {
		t.Errorf("got\n%s%v", got, err)
	}
}
