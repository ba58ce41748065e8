// Package scene is what can be seen of a Greenfoot world, at one moment and through a run.
package scene

import (
	"slices"

	"tickwerk/engines/arena/internal/terrain"
)

// Look says how an actor is drawn.
type Look uint8

// The looks.
const (
	Unseen  Look = iota // at most its text shows
	Tile                // the first letter of its class
	Picture             // one of the project's
	Rover
	Hill
	Rock
	Mark
)

// Actor is an actor at one moment, or a text that the world shows.
type Actor struct {
	ID       int32  `json:"id"`              // the same in every run of one set-up
	Class    string `json:"class,omitempty"` // empty for a text
	X        int32  `json:"x"`               // in the world's cells
	Y        int32  `json:"y"`
	Rotation int32  `json:"rotation,omitempty"`
	Look     Look   `json:"look,omitempty"`
	Picture  int32  `json:"picture,omitempty"` // from 1, among the project's
	Width    int32  `json:"width,omitempty"`   // in pixels
	Height   int32  `json:"height,omitempty"`
	Says     string `json:"says,omitempty"`
	// Beneath is set by [Scene.AboveGround] for one that hills, rocks and marks cover, as they do a floor.
	Beneath bool  `json:"beneath,omitempty"`
	Layer   int64 `json:"-"` // a higher one is painted later
}

// Stage is a world without its actors.
type Stage struct {
	World      string `json:"world"` // its class
	Width      int    `json:"width"`
	Height     int    `json:"height"`
	CellSize   int    `json:"cellSize"`             // in pixels
	Background int32  `json:"background,omitempty"` // a picture, or 0 for the ground of Mars
	Called     int32  `json:"called,omitempty"`     // the ID of the rover in which the code pad's calls run
}

// Scene is a world at one moment.
type Scene struct {
	Stage
	Actors []Actor `json:"actors,omitempty"` // in the order of painting
	// Undrawn counts those that [Scene.AboveGround] has left out for being too many.
	Undrawn int `json:"undrawn,omitempty"`
}

// maxDrawn is as many actors as a page can draw and still answer.
const maxDrawn = 2000

// coarseSide is the longer side of the board that shows a world with more cells than any map.
const coarseSide = 20

// Scale returns how many of the world's cells make one of the board, along each side.
func (s Stage) Scale() int {
	side := max(s.Width, s.Height)
	if side <= terrain.MaxSide {
		return 1
	}
	return (side-1)/coarseSide + 1
}

// Cell returns the cell of the board on which an actor stands, or the nearest one.
func (s Stage) Cell(a Actor) terrain.Point {
	return terrain.Point{X: max(0, min(int(a.X), s.Width-1)) / s.Scale(), Y: max(0, min(int(a.Y), s.Height-1)) / s.Scale()}
}

// IsGround reports whether an actor is part of what [Scene.Board] returns.
func (s Stage) IsGround(a Actor) bool {
	return a.Look >= Hill && s.Scale() == 1 && a.X >= 0 && int(a.X) < s.Width && a.Y >= 0 && int(a.Y) < s.Height
}

// AboveGround returns the scene without the actors of which [Scene.Board] shows all there is.
// Of too many others it keeps the topmost, and the rover in which calls run.
func (s *Scene) AboveGround() *Scene {
	rest := &Scene{Stage: s.Stage}
	covered := 0
	for _, a := range s.Actors {
		if !s.IsGround(a) || a.Says != "" {
			rest.Actors = append(rest.Actors, a)
		}
		if s.IsGround(a) {
			covered = len(rest.Actors)
		}
	}
	for i := range covered {
		rest.Actors[i].Beneath = true
	}
	if surplus := len(rest.Actors) - maxDrawn; surplus > 0 {
		if i := slices.IndexFunc(rest.Actors[:surplus], func(a Actor) bool { return a.ID == s.Called }); i >= 0 {
			rest.Actors[surplus] = rest.Actors[i]
		}
		rest.Actors, rest.Undrawn = rest.Actors[surplus:], surplus
	}
	return rest
}

// rockWater makes a project's rocks the middle-sized ones.
const rockWater = 150

// Board returns the ground with the hills, rocks and marks on it.
func (s *Scene) Board() terrain.Board {
	board := terrain.Board{Width: (s.Width-1)/s.Scale() + 1, Height: (s.Height-1)/s.Scale() + 1}
	board.Cells = make([]terrain.Cell, board.Width*board.Height)
	for _, a := range s.Actors {
		if s.IsGround(a) {
			board.Cells[int(a.Y)*board.Width+int(a.X)] = a.Onto(board.Cells[int(a.Y)*board.Width+int(a.X)])
		}
	}
	return board
}

// Onto returns a cell with the actor added, if that is a hill, a rock or a mark.
func (a Actor) Onto(cell terrain.Cell) terrain.Cell {
	cell.Hill, cell.Mark = cell.Hill || a.Look == Hill, cell.Mark || a.Look == Mark
	if a.Look == Rock {
		cell.Rock, cell.Water = true, rockWater
	}
	return cell
}
