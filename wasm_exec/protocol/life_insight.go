package protocol

import "math/big"

const (
	// LifeIdentify searches a copy of the selection, or of the whole board if there is none.
	LifeIdentify Call[LifeQuery, LifeIdentity] = "life.identify"
	// LifeCount takes the census of what the whole board comes to, with the edits that lie ahead on the time line.
	LifeCount Call[LifeQuery, LifeCensus] = "life.count"
	// LifeBrowse lists the named rules, and if its argument is true the classics too.
	LifeBrowse Call[bool, LifeLibrary] = "life.browse"
)

// LifeQuery starts a search.
type LifeQuery struct {
	Quick bool // give up after a moment
}

// LifeLibrary is what the engine knows by name.
type LifeLibrary struct {
	Rules    []LifePreset
	Classics []LifeClassic
}

// LifePreset is a rule with a name.
type LifePreset struct{ Name, Rule string }

// LifeKind is a kind of pattern. It is also a key of the catalogues.
type LifeKind string

// The kinds. A search finds the first seven; the library also has the others.
const (
	LifeEmpty      LifeKind = "life.kind.empty"
	LifeStillLife  LifeKind = "life.kind.still-life"
	LifeOscillator LifeKind = "life.kind.oscillator"
	LifeSpaceship  LifeKind = "life.kind.spaceship"
	LifeSettles    LifeKind = "life.kind.settles"
	LifeDiesOut    LifeKind = "life.kind.dies-out"
	LifeUnsettled  LifeKind = "life.kind.unsettled"
	LifeGun        LifeKind = "life.kind.gun"
	LifePuffer     LifeKind = "life.kind.puffer"
	LifeMethuselah LifeKind = "life.kind.methuselah"
	LifeOther      LifeKind = "life.kind.other"
)

// LifeIdentity says what some cells are.
type LifeIdentity struct {
	Kind       LifeKind
	Period     int64
	DX, DY     int64        // how far a spaceship flies in a period
	Gain       int          // if above 0, unsettled cells were seen to grow by so many in each period
	Code       string       // the canonical apgcode
	Pattern    string       // the slug, if the library knows the cells
	Name       string       // or else the English name of a common object; it is in no catalogue
	Generation *big.Int     // at which they settle or die out, or at which the search ended
	Already    bool         // they had settled by Generation, and may have done so earlier
	Population *big.Int     // at that generation
	Since      *big.Int     // the generation at which the search began
	Area       *LifeArea    // where the cells were then
	Details    *LifeDetails // of periodic cells that are not too many, unless the search was quick
}

// LifeDetails describes a still life, an oscillator or a spaceship.
type LifeDetails struct {
	Width, Height int     // of the box round all phases; that of a spaceship flies along
	Fewest, Most  int     // cells
	Heat          float64 // the mean number of cells that change in a generation
	Volatility    float64 // the share of all cells that ever change
	Mod           int     // the generations after which it is back, perhaps turned or flipped
	// LeastRule and MostRule bound the isotropic rules in which it does the same. They may be empty.
	LeastRule, MostRule string
}

// LifeCensus says what cells leave behind.
type LifeCensus struct {
	LifeIdentity
	At      *big.Int     // the generation at which the objects are in their Places
	Objects []LifeObject // the commonest first
	Others  int          // how many rarer kinds are left out
}

// LifeObject is one kind of thing in a census.
type LifeObject struct {
	LifeIdentity
	Count     int
	Places    []LifeArea // of the first few
	Thumbnail LifeThumbnail
}

// LifeClassic is a pattern of the library.
type LifeClassic struct {
	Slug       string
	Kind       LifeKind
	Rule       string // empty for Life itself
	Discoverer string
	Year       int
	Thumbnail  LifeThumbnail
}

// LifeThumbnail is a small picture: SVG path data in a box that starts at (0, 0).
type LifeThumbnail struct {
	Width, Height int
	Path          string
	// Layers replaces Path for a rule with colours of its own. The first fills the whole box.
	Layers []LifeLayer `json:",omitempty"`
}

// LifeLayer is the part of a thumbnail that has one colour.
type LifeLayer struct {
	Fill string // such as "#ff8000"
	Path string
}
