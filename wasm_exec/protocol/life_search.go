package protocol

import (
	"cmp"
	"slices"
)

// The calls of the soup search and the collision explorer. Each stands alone, so any worker can take any.
const (
	// LifeSearchCheck spells a plan the usual way, or refuses it.
	LifeSearchCheck Call[LifeSearchPlan, LifeSearchChecked] = "search.check"
	// LifeSearchSoups runs a stretch of soups.
	LifeSearchSoups Call[LifeSoupBatch, LifeTally] = "search.soups"
	// LifeSearchSoup returns as an RLE file the soup whose whole name is the plan's prefix.
	LifeSearchSoup Call[LifeSearchPlan, string] = "search.soup"
	// LifeSearchCollide runs all collisions of two objects. It reports how far it is, from 0 to 1.
	LifeSearchCollide Call[LifeCollide, []LifeCollisionGroup] = "search.collide"
)

// LifeSearchPlan says which soups to run: those named Prefix and a number from 0.
type LifeSearchPlan struct {
	Rule     string `json:"rule"`
	Table    string `json:"table,omitempty"` // the rule file, if the rule needs one
	Symmetry string `json:"symmetry"`
	Prefix   string `json:"prefix"`
}

// LifeSearchChecked is a plan, and what else could be chosen under its rule.
type LifeSearchChecked struct {
	Plan       LifeSearchPlan
	Symmetries []string
	Colliders  []LifeSpecimen
}

// LifeSoupBatch is the soups from First up to, but without, End.
type LifeSoupBatch struct {
	Plan       LifeSearchPlan
	First, End int
}

// LifeSpecimen is a kind of object.
type LifeSpecimen struct {
	Code    string `json:"code"`
	Classic string `json:"classic,omitempty"` // its id in the library
	Name    string `json:"name,omitempty"`    // or else its English name
	// Picture is SVG path data in a box of Width by Height cells.
	Picture string `json:"picture,omitempty"`
	Width   int    `json:"width,omitempty"`
	Height  int    `json:"height,omitempty"`
}

// The limits of a tally, which keep its size flat however long a search runs.
const (
	LifeMaxKinds   = 5000
	LifeMaxSamples = 5
	LifeMaxLongest = 10
)

// LifeSamples counts something, and holds the numbers of the first soups that had it.
type LifeSamples struct {
	Count int   `json:"count"`
	Soups []int `json:"soups,omitempty"`
}

// Add counts one more in a soup, which is not before any other.
func (s *LifeSamples) Add(soup int) {
	if s.Count++; len(s.Soups) < LifeMaxSamples && !slices.Contains(s.Soups, soup) {
		s.Soups = append(s.Soups, soup)
	}
}

func (s *LifeSamples) merge(later LifeSamples) {
	s.Count += later.Count
	s.Soups = append(s.Soups, later.Soups[:min(len(later.Soups), max(0, LifeMaxSamples-len(s.Soups)))]...)
}

// LifeFind is one line of a census.
type LifeFind struct {
	LifeSpecimen
	LifeSamples
}

// LifeLifespan is the generation at which a soup settled.
type LifeLifespan struct {
	Soup        int `json:"soup"`
	Generations int `json:"generations"`
}

// LifeTally is what a stretch of soups left. Stored searches hold it as JSON, so its names are fixed.
type LifeTally struct {
	Soups int `json:"soups"`
	// Finds are in the order of their first appearance. Others counts the objects of later kinds, for which there was no room.
	Finds     []LifeFind     `json:"finds"`
	Others    int            `json:"others,omitempty"`
	Longest   []LifeLifespan `json:"longest"`
	Growing   LifeSamples    `json:"growing"`
	Unsettled LifeSamples    `json:"unsettled"`
}

// AddLifespan keeps a soup if it is among the longest-lived. It must not be before any other.
func (t *LifeTally) AddLifespan(l LifeLifespan) {
	place, _ := slices.BinarySearchFunc(t.Longest, l, func(a, b LifeLifespan) int { return cmp.Or(b.Generations-a.Generations, -1) })
	if place < LifeMaxLongest {
		t.Longest = slices.Insert(t.Longest[:min(len(t.Longest), LifeMaxLongest-1)], place, l)
	}
}

// Merge adds the stretch that follows. The result does not depend on where stretches were cut.
func (t *LifeTally) Merge(later LifeTally) {
	places := make(map[string]int, len(t.Finds))
	for i, find := range t.Finds {
		places[find.Code] = i
	}
	for _, find := range later.Finds {
		if i, known := places[find.Code]; known {
			t.Finds[i].merge(find.LifeSamples)
		} else if len(t.Finds) < LifeMaxKinds {
			t.Finds = append(t.Finds, find)
		} else {
			t.Others += find.Count
		}
	}
	for _, l := range later.Longest {
		t.AddLifespan(l)
	}
	t.Soups += later.Soups
	t.Growing.merge(later.Growing)
	t.Unsettled.merge(later.Unsettled)
}

// LifeCollide names two objects, each by an apgcode or any other text of a pattern.
type LifeCollide struct {
	Rule, Table   string
	First, Second string
}

// LifeCollisionGroup is the collisions that leave the same.
type LifeCollisionGroup struct {
	// Growing and Unsettled ones were given up. Leaves has only counts.
	Growing, Unsettled bool
	Leaves             []LifeFind
	Collisions         []LifeCollision
}

// LifeCollision is one way in which two objects meet.
type LifeCollision struct {
	// Start is an RLE file of them shortly before, and Generations how long they take from their first contact.
	Start       string
	Generations int
}
