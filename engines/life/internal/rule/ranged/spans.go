package ranged

import (
	"slices"
	"strconv"
	"strings"
)

// span is the counts from first to last.
type span struct{ first, last int }

// spans are in order, and neither overlap nor touch.
type spans []span

func (s spans) contain(count int) bool {
	for _, part := range s {
		if count <= part.last {
			return count >= part.first
		}
	}
	return false
}

// with returns the counts of both.
func (s spans) with(added span) spans {
	var before, after spans
	for _, part := range s {
		switch {
		case part.last+1 < added.first:
			before = append(before, part)
		case part.first > added.last+1:
			after = append(after, part)
		default:
			added = span{min(part.first, added.first), max(part.last, added.last)}
		}
	}
	return slices.Concat(before, spans{added}, after)
}

// plus returns the spans with each count raised.
func (s spans) plus(more int) (raised spans) {
	for _, part := range s {
		raised = append(raised, span{part.first + more, part.last + more})
	}
	return raised
}

// within returns the counts that lie in bounds.
func (s spans) within(bounds span) (inside spans) {
	for _, part := range s {
		if part = (span{max(part.first, bounds.first), min(part.last, bounds.last)}); part.first <= part.last {
			inside = append(inside, part)
		}
	}
	return inside
}

// String returns a list such as "2-5,8".
func (s spans) String() string {
	var parts []string
	for _, part := range s {
		text := strconv.Itoa(part.first)
		if part.last > part.first {
			text += "-" + strconv.Itoa(part.last)
		}
		parts = append(parts, text)
	}
	return strings.Join(parts, ",")
}
