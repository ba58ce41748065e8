package model

import (
	"slices"

	"tickwerk/app/internal/arena/model/lineup"
	"tickwerk/app/internal/store"
	"tickwerk/engines/arena"
)

// Tab is a page of the panel.
type Tab string

// The tabs.
const (
	MatchTab Tab = "match"
	CodeTab  Tab = "code"
	LogTab   Tab = "log"
	MapTab   Tab = "map"
	LearnTab Tab = "learn"
)

// Tabs lists the tabs in their order.
var Tabs = []Tab{MatchTab, CodeTab, LogTab, MapTab, LearnTab}

// Setup is what Undo takes back. Its slices are replaced, never changed in place.
type Setup struct {
	Lineup  lineup.Lineup
	Aside   *lineup.Lineup  // the user's own, while a mission, a task or a Greenfoot project has the screen
	Deleted []*store.Record // the rovers and maps that went into the waste basket on this visit
}

func (s Setup) equal(other Setup) bool {
	return s.Lineup.Equal(other.Lineup) && s.Aside == other.Aside && slices.Equal(s.Deleted, other.Deleted)
}

// state is all that survives a reload.
type state struct {
	Setup
	place
	drafts

	missionRovers map[string]*lineup.Rover // by mission, the rover that last had the pupil's seat
}

// place is where the user is.
type place struct {
	tab         Tab
	rover       *lineup.Rover // in the editor; nil until that is first shown
	file        int
	breakpoints map[*lineup.Rover]breakpoints
}

// breakpoints holds lines by the name of their file. The first file's name follows its class, so its key is empty.
type breakpoints map[string][]int

// drafts are what the user has entered into forms.
type drafts struct {
	MapText   *string         `json:"mapText,omitempty"` // not a valid map yet
	Task      *TaskText       `json:"task,omitempty"`    // not handed out yet
	Brush     int             `json:"brush,omitempty"`
	Water     int             `json:"water,omitempty"` // of painted rocks; 0 leaves it to the seed
	Landscape arena.Landscape `json:"landscape"`
}

func newState(l lineup.Lineup) state {
	return state{
		Setup:         Setup{Lineup: l},
		place:         place{tab: MatchTab, breakpoints: map[*lineup.Rover]breakpoints{}},
		drafts:        drafts{Landscape: arena.Landscape{Hills: 15, Rocks: 12, Starts: 4, Symmetric: true, Seed: 1}},
		missionRovers: map[string]*lineup.Rover{},
	}
}
