package vm

import (
	"unicode/utf16"
	"unicode/utf8"
)

// console keeps what a machine has printed.
type console struct {
	output      []byte
	outputLimit int
	outputCut   bool
	halfPair    uint16 // a printed high surrogate that waits for its partner
}

// print writes half a surrogate pair as "?", as Java does.
func (c *console) print(units []uint16) {
	for _, unit := range units {
		if c.outputCut {
			return
		}
		r := rune(unit)
		if c.halfPair != 0 {
			if pair := utf16.DecodeRune(rune(c.halfPair), r); pair != utf8.RuneError {
				r = pair
			} else {
				c.printRune('?')
			}
			c.halfPair = 0
		}
		switch {
		case r >= 0xd800 && r < 0xdc00:
			c.halfPair = unit
		case utf16.IsSurrogate(r):
			c.printRune('?')
		default:
			c.printRune(r)
		}
	}
}

func (c *console) printRune(r rune) {
	if c.outputCut = c.outputCut || len(c.output)+utf8.RuneLen(r) > c.outputLimit; !c.outputCut {
		c.output = utf8.AppendRune(c.output, r)
	}
}

// Output returns all that was printed so far, as UTF-8.
func (c *console) Output() []byte { return c.output }

// OutputCut reports whether output was dropped for its limit.
func (c *console) OutputCut() bool { return c.outputCut }
