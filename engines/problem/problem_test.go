package problem

import (
	"errors"
	"fmt"
	"testing"
)

func TestErrorNamesPlaceCodeAndArguments(t *testing.T) {
	bare := New("a.b", 7, "x")
	if got := bare.At(3, 9).In("f.rle").Error(); got != "f.rle:3:9: a.b(7, x)" {
		t.Errorf("placed: %q", got)
	}
	if got := bare.Error(); got != "a.b(7, x)" {
		t.Errorf("placing changed the original: %q", got)
	}
}

func TestFromUnwrapsOrQuotes(t *testing.T) {
	p := New("a.b")
	wrapped := fmt.Errorf("while loading: %w", p)
	if From(wrapped) != p || !errors.Is(wrapped, New("a.b", 1)) || errors.Is(wrapped, New("a.c")) {
		t.Error("a wrapped problem was not found by identity and code")
	}
	if got := From(errors.New("boom")).Error(); got != "problem.internal(boom)" {
		t.Errorf("foreign error: %q", got)
	}
	if From(nil) != nil {
		t.Error("nil became a problem")
	}
}
