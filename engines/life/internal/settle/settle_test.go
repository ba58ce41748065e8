package settle

import (
	"errors"
	"testing"

	"pgregory.net/rapid"

	"tickwerk/engines/life/internal/format"
	"tickwerk/engines/life/internal/hashlife"
	"tickwerk/engines/life/internal/rule/families"
)

func idle() error { return nil }

func cellsOf(t *testing.T, body string) (cells []point) {
	t.Helper()
	opened, err := format.Open([]format.File{{Data: []byte(body)}}, format.Options{}, idle)
	if err != nil {
		t.Fatal(err)
	}
	for run := range opened.Cells.Root.Runs() {
		for i := range run.Length {
			cells = append(cells, point{X: int(run.X + i), Y: int(run.Y)})
		}
	}
	return cells
}

func TestKnownPatterns(t *testing.T) {
	plane := hashlife.New(families.Life(), 16<<20, nil)
	defer plane.Close()
	s := New(families.Life(), plane, nil)
	for _, c := range []struct {
		name, body               string
		ending                   Ending
		lifespan, cells, gliders int
	}{
		{"diehard", "6bo$2o$bo3b3o!", Settled, 132, 0, 0},
		{"R-pentomino", "b2o$2o$bo!", Settled, 1104, 116, 6},
		{"a glider that needs 400 generations to reach a block", "bo$2bo$3o100$102b2o$102b2o!", Settled, 408, 0, 0},
		{"rabbits, whose gliders leave the field", "o3b3o$3o2bo$bo!", Settled, 17340, 1744, 40},
		{"a switch engine", "6bo$4bob2o$4bobo$4bo$2bo$obo!", Grows, 0, 0, 0},
	} {
		got, err := s.Run(cellsOf(t, c.body), idle)
		cells, gliders := 0, 0
		for _, o := range got.Objects {
			if cells += len(o.Phases[0]); o.Code == "xq4_153" {
				gliders++
			}
		}
		if err != nil || got.Ending != c.ending || c.ending == Settled && got.Lifespan != c.lifespan || cells != c.cells || gliders != c.gliders {
			t.Errorf("%s: ending %d at %d with %d cells and %d gliders, %v", c.name, got.Ending, got.Lifespan, cells, gliders, err)
		}
	}
	stop := errors.New("stop")
	if _, err := s.Run(cellsOf(t, "bo$3bo$2o2b3o!"), func() error { return stop }); !errors.Is(err, stop) {
		t.Errorf("a cancelled run gives %v", err)
	}
	if got, err := s.Run(cellsOf(t, "10o!"), idle); err != nil || len(got.Objects) != 1 || got.Objects[0].Code != "xp15_4r4z4r4" {
		t.Errorf("after that a row of ten gives %v, %v", got, err)
	}
}

// Small random clumps often are periodic, most of all where little is born and much survives.
func TestTheSieveKeepsAllThatIsPeriodic(t *testing.T) {
	for _, name := range []string{"B3/S23", "B2/S", "B36/S125", "B2/S34H", "B4/S01234", "B0123478/S01234678"} {
		r, err := families.Parse(name)
		if err != nil {
			t.Fatal(err)
		}
		plane := hashlife.New(r, 16<<20, nil)
		s := New(r, plane, nil)
		rapid.Check(t, func(t *rapid.T) {
			var cells []point
			for _, i := range rapid.SliceOfNDistinct(rapid.IntRange(0, 15), 1, 8, rapid.ID).Draw(t, "cells") {
				cells = append(cells, point{X: i % 4, Y: i / 4})
			}
			if parts, err := s.resolver.Parts(cells, idle); err != nil || s.sieve.mayReturn(cells) != (parts != nil) {
				t.Fatalf("under %s the resolver finds %d parts, and the sieve disagrees; %v", name, len(parts), err)
			}
		})
		plane.Close()
	}
}
