package protocol

import "tickwerk/engines/problem"

const (
	// LifeOpen starts a new board.
	LifeOpen Call[LifeSource, LifeOpened] = "life.open"
	// LifeHold leaves the board alone and takes the cells of a source as the stamp.
	LifeHold Call[LifeSource, LifeOpened] = "life.hold"
	// LifeOpenStamp makes the stamp a board of its own, under its own rule.
	LifeOpenStamp Call[LifeMisfit, LifeStatus] = "life.open-stamp"
	// LifeSetTables tells the worker the user's rule tables, the newest first. It
	// looks there for a rule that a pattern, a link or LifeSetRule only names.
	LifeSetTables Call[LifeTables, None] = "life.tables"
)

const (
	// LifeTooSmall is the refusal to crop cells. Its last argument is the grid
	// that LifeEnlarge would choose, such as "T44,20", or empty for the plane.
	LifeTooSmall problem.Code = "life.grid.too-small"
	// LifeMissingTable asks for the .rule file of the rule that is its first argument.
	LifeMissingTable problem.Code = "life.table.missing"
)

// LifeMisfit says what to do with cells that are too many for their grid.
type LifeMisfit int

// The ways out.
const (
	LifeRefuse     LifeMisfit = iota // fail with LifeTooSmall
	LifeEnlarge                      // take a grid that fits
	LifeStartEmpty                   // take the grid as it is, for a new and empty board
)

// LifeNamedFile is a file and its name.
type LifeNamedFile struct {
	Name string
	Data []byte `json:"-"`
}

func lifeBlobs(files []LifeNamedFile) (blobs []*[]byte) {
	for i := range files {
		blobs = append(blobs, &files[i].Data)
	}
	return blobs
}

// LifeSource describes cells. One of Files, Shared, Pattern and Soup gives them, if there are any.
type LifeSource struct {
	Files   []LifeNamedFile // patterns, zips and .rule files, or one text without a name
	Choice  string          // one of the Choices that the same Files gave before
	Shared  []byte          `json:"-"` // the payload of a link from Share
	Pattern string          // a slug of the library
	Soup    *int            // the percentage of a random fill
	Seed    uint64          // of the random fill

	Title         string // for cells that have no name of their own
	Rule          string // replaces the cells' own rule, and their grid too if it names one
	Width, Height int    // if not 0, the cells are centred on a torus of this size
	Misfit        LifeMisfit
}

// Blobs implements Carrier.
func (s *LifeSource) Blobs() []*[]byte { return append(lifeBlobs(s.Files), &s.Shared) }

// LifeOpened says what a source held.
type LifeOpened struct {
	LifeStatus
	// Taken is false if board and stamp are as before, since there were only Tables, or Choices.
	Taken   bool
	Choices []string        // the patterns, if there are several
	Tables  []LifeNamedFile // that came along, to be kept; each is named after its rule
	View    *LifeView       // where a shared link looked
}

// Blobs implements Carrier.
func (o *LifeOpened) Blobs() []*[]byte { return append(o.LifeStatus.Blobs(), lifeBlobs(o.Tables)...) }

// LifeTables holds the texts of .rule files, each named after its rule.
type LifeTables struct{ Tables []LifeNamedFile }

// Blobs implements Carrier.
func (t *LifeTables) Blobs() []*[]byte { return lifeBlobs(t.Tables) }
