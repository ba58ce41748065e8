package protocol

import "math/big"

// These calls write the board as it is at that moment, while it goes on running.
const (
	// LifeExport writes a pattern file, a PNG or an SVG.
	LifeExport Call[LifeOrder, LifeFile] = "life.export"
	// LifeFilm writes a GIF.
	LifeFilm Call[LifeFilmOrder, LifeFile] = "life.film"
	// LifeShare writes the payload of a link that looks at the board from a view.
	LifeShare Call[LifeView, LifeFile] = "life.share"
	// LifeKeep writes the selection, or else the board, under a name. It refuses one without cells.
	LifeKeep Call[LifeKeeping, LifeKept] = "life.keep"
)

// LifeFormat is a form in which a board leaves the worker. For a file it is also the extension.
type LifeFormat string

// The formats.
const (
	LifeRLE       LifeFormat = "rle"
	LifePlaintext LifeFormat = "cells"
	LifeLife106   LifeFormat = "lif"
	LifeMacrocell LifeFormat = "mc"
	LifePNG       LifeFormat = "png"
	LifeSVG       LifeFormat = "svg"
	LifeGIF       LifeFormat = "gif"
	LifeText      LifeFormat = "text" // RLE or macrocell, whichever suits the cells
	LifeLink      LifeFormat = "link" // the payload of a link
)

// Listed reports whether a format lists every cell, so that a large pattern may be too much for it.
func (f LifeFormat) Listed() bool { return f == LifeRLE || f == LifePlaintext || f == LifeLife106 }

// The limits of a GIF. Browsers slow down one that is any faster.
const (
	LifeMostFrames  = 1000
	LifeFastestFilm = 50 // frames a second
)

// LifeOrder asks for a pattern file or a still picture.
type LifeOrder struct {
	Format    LifeFormat
	Selection bool        // only the selected cells, if there is a selection
	Colours   LifeColours // for pictures
}

// LifeFilmOrder asks for a GIF of the selection, or of the board if there is none.
type LifeFilmOrder struct {
	Range   *LifeRange // without one it shows one period, as a seamless loop
	Rate    int        // frames a second
	Colours LifeColours
}

// LifeRange is every Step-th generation from From up to To.
type LifeRange struct{ From, To, Step *big.Int }

// LifeKeeping asks for a pattern for the user's own collection.
type LifeKeeping struct {
	Name    string
	Colours LifeColours
}

// LifeFile is the result of an export.
type LifeFile struct {
	Format LifeFormat
	About  LifeAbout // of the board that was written, without its comments
	Data   []byte    `json:"-"`
}

// Blobs implements Carrier.
func (f *LifeFile) Blobs() []*[]byte { return []*[]byte{&f.Data} }

// LifeKept is a pattern with its pictures.
type LifeKept struct {
	LifeFile
	Thumbnail LifeThumbnail
	Picture   []byte `json:"-"` // a PNG for My things
}

// Blobs implements Carrier.
func (k *LifeKept) Blobs() []*[]byte { return []*[]byte{&k.Data, &k.Picture} }
