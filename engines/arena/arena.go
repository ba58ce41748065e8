// Package arena is the rover arena: Java rovers drive over a grid, win water
// from rocks and turn it into energy or minerals.
//
// Files become rovers ([SortFiles]), rovers become programs ([Compiler]), and
// programs, a [Map], a [RuleSet] and a seed become a [Match], which is a pure
// function of the four. A [Tournament] is many matches and their standings.
//
// Only Compiler, SortFiles, ReadHandIns, Match and Runner need the Java
// implementation. A program that uses just the rest does not link it.
package arena

import (
	"tickwerk/engines/arena/internal/referee"
	"tickwerk/engines/arena/internal/source"
	"tickwerk/engines/arena/internal/terrain"
	"tickwerk/engines/internal/text"
	"tickwerk/engines/problem"
)

// The limits of a match.
const (
	MaxSeats   = referee.MaxSeats
	MaxRounds  = referee.MaxRounds
	MaxMapSide = terrain.MaxSide
)

type (
	// Map is a grid of tokens such as "H", "G(80)" or "[.GG]", some of which leave things to chance.
	Map = terrain.Map
	// Landscape describes a map to generate.
	Landscape = terrain.Landscape
	// Board is the ground at one moment: what a seed and the rovers have made of a map.
	Board = terrain.Board
	// Cell is what lies on one square of a board.
	Cell = terrain.Cell
	// Point is a column and a row, counted from 0 at the top left.
	Point = terrain.Point
	// Facing is a heading. Turning right adds one.
	Facing = terrain.Facing
)

// The headings, clockwise.
const (
	East  = terrain.East
	South = terrain.South
	West  = terrain.West
	North = terrain.North
)

// NewMap returns a map of empty cells.
func NewMap(width, height int) (*Map, error) { return terrain.New(width, height) }

// ParseMap reads the text of a .map file.
func ParseMap(text string) (m *Map, warnings []*problem.Problem, err error) {
	return terrain.Parse(text)
}

// GenerateMap returns a map on which every rock can be reached from every free cell.
func GenerateMap(l Landscape) (*Map, error) { return terrain.Generate(l) }

type (
	// RuleSet is one of the named rule sets, with numbers that a teacher may have changed.
	RuleSet = referee.RuleSet
	// Number is one adjustable number of a rule set.
	Number = referee.Number
)

// RuleSetNames lists the rule sets, the default first.
func RuleSetNames() []string {
	return []string{referee.Standard, referee.Greenfoot, referee.Practice}
}

// Rules returns a named rule set.
func Rules(name string) (RuleSet, error) { return referee.Rules(name) }

type (
	// File is a named text: Java source or a map.
	File = source.File
	// Rover is the source of one rover.
	Rover = source.Rover
)

// RenameClass returns the files with another name for one of their classes. Literals, comments and
// the files' names stay as they are. It refuses a name that the code uses already.
func RenameClass(files []File, from, to string) ([]File, error) {
	return source.RenameClass(files, from, to)
}

// DecodeFile reads a file in UTF-8, UTF-16 or Windows-1252, with any line ends.
func DecodeFile(name string, data []byte) File {
	return File{Name: name, Text: text.Decode(data)}
}

type (
	// State is everything that can be seen of a match at one moment.
	State = referee.State
	// RoverState is everything that can be seen of a rover at one moment.
	RoverState = referee.RoverState
	// Sample is a rover's place and stores at the end of a round.
	Sample = referee.Sample
	// Entry is one line of a match's log.
	Entry = referee.Entry
	// EntryKind says what became of a command, or what else happened.
	EntryKind = referee.EntryKind
	// Result is how a match stands or has ended.
	Result = referee.Result
	// Place is one rover's part of a result.
	Place = referee.Place
)

// The kinds of log entries.
const (
	Done    = referee.Done    // a command took effect
	Failed  = referee.Failed  // a command could not take effect
	Ignored = referee.Ignored // a command came after the round's last action
	Foul    = referee.Foul    // the rover tried what the rules forbid
	Warning = referee.Warning // the rover did something that is probably a mistake
	Error   = referee.Error   // an exception or a limit ended the turn
	Out     = referee.Out     // the rover is out from here on
	Said    = referee.Said    // the rover showed a speech bubble
)

// Diagnostic is a compiler's error or warning.
type Diagnostic = source.Diagnostic
