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
	View      LifeView
	Canvas    LifeCanvas
	Colours   LifeColours
	GridLines bool        `json:",omitempty"` // between hexagons; the page draws those between squares
	Framing   LifeFraming `json:",omitempty"`
	Drift     *LifeDrift  `json:",omitempty"`
	Overlay   LifeOverlay `json:",omitempty"`
	Copies    bool        `json:",omitempty"` // show faded copies round a torus
	Probe     *LifeCell   `json:",omitempty"` // the cell to explain
	StampAt   *LifeCell   `json:",omitempty"` // where the middle of the stamp hovers
	Shove     *LifeCell   `json:",omitempty"` // how far the selection is being dragged
}

// LifeGraphColumns is the length of LifePicture.Graph.
const LifeGraphColumns = 200

// LifePicture shows one moment. Squares come as one tone for each sample of the
// view's lens. Hexagons come fully drawn, with their lines and the shapes of their fates.
type LifePicture struct {
	LifeMoment
	View    LifeView   // after framing and drift
	Canvas  LifeCanvas // the sight's, with Hexagonal as the rule has it
	Raster  LifeRaster // where the tones lie
	Fate    *LifeFate
	Tones   []byte `json:"-"` // row by row
	Palette []byte `json:"-"` // red, green, blue and opacity for each of the 256 tones
	Graph   []byte `json:"-"` // the population along the time line, from 0 to 255
}

// Blobs implements Carrier.
func (p *LifePicture) Blobs() []*[]byte { return []*[]byte{&p.Tones, &p.Palette, &p.Graph} }

// LifeFate explains what becomes of a cell.
type LifeFate struct {
	Cell        LifeCell
	State, Next uint8
	Neighbours  []LifeArea // also those across a seam; a very wide neighbourhood is just the square round it
	// Verdict is the part of the rule that decides, as a key of the catalogues. Args are its arguments.
	Verdict string
	Args    []string
}
