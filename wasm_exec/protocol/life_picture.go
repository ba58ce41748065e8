package protocol

import "math/big"

const (
	// LifeLook paints the board. It does not wait for its turn, so it also shows a jump in progress.
	LifeLook Call[LifeSight, LifePicture] = "life.look"
	// LifeSurvey spends a moment on what a jump leaves out: the population on
	// the way, and the ages of the cells last painted. Any change cancels it.
	LifeSurvey Call[None, None] = "life.survey"
)

// LifeOverlay is a way of colouring the cells.
type LifeOverlay int

// The overlays.
const (
	LifeNoOverlay LifeOverlay = iota
	LifeFates                 // the coming births and deaths
	LifeAges
)

// LifeFraming is what a view is fitted to.
type LifeFraming int

// The framings.
const (
	LifeAsIs       LifeFraming = iota
	LifeFitBoard               // the grid, or the live cells if it is far larger than they are
	LifeFitPattern             // the live cells
)

// LifeDrift moves a view along with a spaceship, by Way cells in Period generations.
type LifeDrift struct {
	Way    LifeCell
	Period int64
	Since  *big.Int // the generation at which the view was in place
}

// LifeSight asks for a picture.
type LifeSight struct {
	View    LifeView
	Canvas  LifeCanvas
	Framing LifeFraming `json:",omitempty"`
	Drift   *LifeDrift  `json:",omitempty"`
	Overlay LifeOverlay `json:",omitempty"`
	Copies  bool        `json:",omitempty"` // show faded copies round a torus
	Probe   *LifeCell   `json:",omitempty"` // the cell to explain
	StampAt *LifeCell   `json:",omitempty"` // where the middle of the stamp hovers
	Shove   *LifeCell   `json:",omitempty"` // how far the selection is being dragged
}

// LifeGraphColumns is the length of LifePicture.Graph.
const LifeGraphColumns = 200

// LifePicture shows one moment.
type LifePicture struct {
	LifeMoment
	View  LifeView // after framing and drift
	Fate  *LifeFate
	Tones []byte `json:"-"` // the rows of the view's lens
	Graph []byte `json:"-"` // the population along the time line, from 0 to 255
}

// Blobs implements Carrier.
func (p *LifePicture) Blobs() []*[]byte { return []*[]byte{&p.Tones, &p.Graph} }

// LifeFate explains what becomes of a cell.
type LifeFate struct {
	Cell       LifeCell
	State      uint8
	Neighbours []LifeCell // also those across a seam
	Alive      int        // how many of them count
	Verdict    LifeVerdict
}

// LifeVerdict is the part of a rule that decides a cell's fate. It is also a key of the catalogues.
type LifeVerdict string

// The verdicts.
const (
	LifeTooFew    LifeVerdict = "life.fate.too-few"
	LifeSurvives  LifeVerdict = "life.fate.survives"
	LifeTooMany   LifeVerdict = "life.fate.too-many"
	LifeDies      LifeVerdict = "life.fate.dies" // for a reason that is neither too few nor too many
	LifeBorn      LifeVerdict = "life.fate.born"
	LifeStaysDead LifeVerdict = "life.fate.stays-dead"
	LifeFades     LifeVerdict = "life.fate.fades" // a dying state of a Generations rule
)
