package protocol

// LadderExport writes a ladder's animation as a file. It reports its progress from 0 to 1.
const LadderExport Call[LadderFilm, LadderFile] = "ladder.export"

// LadderFormat is a kind of file, named by its ending.
type LadderFormat string

// The formats of an export.
const (
	LadderGIF       LadderFormat = "gif"
	LadderText      LadderFormat = "txt"
	LadderAsciicast LadderFormat = "cast"
)

// The limits of an export.
const (
	LadderMaxFrames = 5000
	LadderMaxBytes  = 64 << 20
)

// LadderFilm is an animation to export.
type LadderFilm struct {
	Height, Arcs int // at least one arc
	Seed         uint64
	Millis       int // a frame's duration
	Loop         bool
	Format       LadderFormat
}

// LadderFile is the exported file.
type LadderFile struct {
	Data []byte `json:"-"`
}

// Blobs lists the file's bytes.
func (f *LadderFile) Blobs() []*[]byte { return []*[]byte{&f.Data} }
