// Package regex is Java's dialect of regular expressions, on UTF-16 text.
//
// A pattern compiles to a program of integers, which a Java object can hold.
// The matcher backtracks, as backreferences and lookaround require, so a bad
// pattern can take exponential time. That is harmless because all work and
// memory is paid for through a [Meter], which ends it at the limit.
package regex

import "unicode/utf16"

// Meter counts work and memory. At a limit its methods do not return.
type Meter interface {
	Charge(steps int)
	Reserve(bytes int)
}

// Flags are the options of a pattern, with the values of java.util.regex.Pattern.
type Flags int

// The options.
const (
	CaseInsensitive Flags = 2 << iota
	Comments
	Multiline
	Literal
	DotAll
	UnicodeCase
)

// Mode says how much of a text must match.
type Mode int

// The modes of Matcher.find, lookingAt and matches.
const (
	Anywhere Mode = iota
	Prefix
	Whole
)

// SyntaxError describes a malformed pattern in Java's words, since programs may print it.
type SyntaxError struct {
	Description string
	Index       int
}

// The instructions, with their operands. Distances count from the instruction itself.
// The first integer of a program is the number of its registers.
const (
	opSet       int32 = iota // size, then a set of so many integers: take one of its characters
	opAssert                 // one of the letters A b B G z Z, or ^ or $ for lines
	opFork                   // distance: go on, and on failure go there
	opJump                   // distance
	opMark                   // register: note the position
	opCapture                // group, register: the group runs from the noted position to here
	opReference              // group, Flags
	opEnter                  // register: a loop begins, with its count and its last position in two registers
	opLoop                   // register, least, most, lazy, distance to the exit: choose whether to go round
	opIterate                // register: count one round
	opAtomic                 // distance to the end: match once, without second thoughts
	opAhead                  // distance to the end, negated
	opBehind                 // distance to the end, negated, least and most length
	opAccept                 // ends the program, or the body of one of the last three
)

// unbounded is the most repeats or length where there is no limit.
const unbounded = 1<<31 - 1

// characterAt returns the character at index i of text, and the index after it.
func characterAt(text []uint16, i int) (rune, int) {
	if text[i]&0xfc00 == 0xd800 && i+1 < len(text) && text[i+1]&0xfc00 == 0xdc00 {
		return utf16.DecodeRune(rune(text[i]), rune(text[i+1])), i + 2
	}
	return rune(text[i]), i + 1
}
