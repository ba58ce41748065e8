package protocol

import (
	"math/big"

	"tickwerk/engines/problem"
)

// The calls that change the Life board. They take turns in the order in which
// they were sent. One that fails leaves the board as it was, except that a run
// or a jump stays at the last generation that it reached. Long ones report a
// float64, the share of the work that is done, or 0 if that is not known.
const (
	LifeOpen   Call[LifeSource, LifeStatus]  = "life.open"
	LifeEdit   Call[LifeChange, LifeStatus]  = "life.edit"
	LifeTravel Call[LifeJourney, LifeMoment] = "life.travel"
)

// LifeSource describes a new board. One of File, Shared, Pattern and Soup gives its cells, if it has any.
type LifeSource struct {
	File    []byte `json:"-"` // in any format that the engine reads
	IsFile  bool   // File counts even if it is empty
	Shared  []byte `json:"-"` // the payload of a link from Share
	Pattern string // a slug of the library; beside File, only where that came from
	Soup    *int   // the percentage of a random fill
	Seed    uint64

	Name          string // of the file or saved pattern
	Title         string // for cells that have no name of their own
	Rule          string // replaces the cells' own rule, and their grid too if it names one
	Width, Height int    // if not 0, the cells are centred on a torus of this size
	Roomy         bool   // enlarge a grid that is too small instead of refusing
	Hold          bool   // leave the board alone and take the cells as the stamp
}

// Blobs implements Carrier.
func (s *LifeSource) Blobs() []*[]byte { return []*[]byte{&s.File, &s.Shared} }

// LifeOp names a change.
type LifeOp int

// The changes, with the fields of LifeChange that they read. Those marked *
// act on the selection, or on all live cells if nothing is selected.
const (
	LifeNothing   LifeOp = iota // only asks for the status
	LifeDraw                    // Path, State, Continues; a stroke that starts on State erases
	LifeTakeBack                // undoes the last stroke for good
	LifeSelect                  // Area, or none
	LifeShrink                  // * selects just the live cells
	LifeClear                   // *
	LifeFill                    // * Number (percent), Seed
	LifeTurn                    // * Turn
	LifeMove                    // * by Path[0]
	LifeLift                    // * takes a copy as the stamp
	LifeTurnStamp               // Turn
	LifeStamp                   // puts the stamp down with its middle at Path[0]
	LifeOpenStamp               // Roomy; makes the stamp a board of its own, under its own rule
	LifeSetRule                 // Rule, which keeps the grid unless it names one; Roomy
	LifeUndo
	LifeRedo
	LifeSetMemory // Number (megabytes)
)

// LifeTooSmall is the engine's refusal to crop cells. The worker adds one last
// argument, the grid that Roomy would choose.
const LifeTooSmall problem.Code = "life.grid.too-small"

// LifeTurning is a rotation or a reflection.
type LifeTurning int

// The turnings.
const (
	LifeClockwise LifeTurning = iota
	LifeAnticlockwise
	LifeFlipLeftRight
	LifeFlipTopBottom
)

// LifeChange is one change to the board, its selection or its stamp.
type LifeChange struct {
	Op        LifeOp
	Path      []LifeCell  `json:",omitempty"`
	Area      *LifeArea   `json:",omitempty"`
	State     uint8       `json:",omitempty"`
	Continues bool        `json:",omitempty"`
	Turn      LifeTurning `json:",omitempty"`
	Number    int         `json:",omitempty"`
	Seed      uint64      `json:",omitempty"`
	Rule      string      `json:",omitempty"`
	Roomy     bool        `json:",omitempty"`
}

// LifeWay names a way of moving through the generations.
type LifeWay int

// The ways, with the fields of LifeJourney that they read.
const (
	LifeTo    LifeWay = iota // to Generation
	LifeBy                   // by Generation, which may be negative, but not beyond the start
	LifeScrub                // to the Share of the time line
	LifeReset                // to the start, forgetting all that came after
	LifePlay                 // for about one animation frame, by at most Generation if that is given
)

// LifeJourney is a move through the generations.
type LifeJourney struct {
	Way        LifeWay
	Generation *big.Int `json:",omitempty"`
	Share      float64  `json:",omitempty"`
	Continues  bool     `json:",omitempty"` // one Undo covers this and the journey before it
}

// LifeMoment is what changes from one generation to the next.
type LifeMoment struct {
	Generation, Population *big.Int
	First, Last            *big.Int // the ends of the time line
	Share                  float64  // where Generation is between them
	CanUndo, CanRedo       bool
	Revision               int // differs whenever the LifeStatus may
}

// LifeStatus is what a run does not change, and a moment at which it held.
type LifeStatus struct {
	LifeMoment
	Rule      string    // canonical, without the grid
	Grid      string    // canonical, such as "T30+5,20"; empty for the plane
	States    int       // the number of cell states
	Flashes   bool      // the rule makes the whole board blink
	Edges     *LifeArea // the cells of a grid that is bounded on all sides
	Selection *LifeArea
	Stamp     *LifeCell // the size of the stamp
	StampRule string    // the rule that the stamp came with
	About     LifeAbout
	View      *LifeView          // where a shared link looked
	Warnings  []*problem.Problem // about what has just been opened
}

// LifeAbout says where a board came from.
type LifeAbout struct {
	Serial       int    // counts the boards that this worker has opened
	Source       string // the name of the file
	Pattern      string // or the slug in the library
	Name, Author string
	Comments     []string
}
