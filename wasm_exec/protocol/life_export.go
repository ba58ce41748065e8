package protocol

import "math/big"

// LifeExport writes the board as it is at that moment, while it goes on running.
const LifeExport Call[LifeOrder, LifeFile] = "life.export"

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

// LifeMostFrames is the length of the longest GIF.
const LifeMostFrames = 1000

// LifeOrder asks for an export.
type LifeOrder struct {
	Format    LifeFormat
	Selection bool        // only the selected cells, if there is a selection
	Name      string      // to write in place of the board's own
	View      LifeView    // for a link
	Colours   LifeColours // for pictures
	// A GIF shows every Step-th generation from From up to To, each for Delay
	// hundredths of a second. Without From it shows one period.
	From, To, Step *big.Int
	Delay          int
}

// LifeFile is the result of an export.
type LifeFile struct {
	Format    LifeFormat
	About     LifeAbout     // of the board that was written, without its comments
	Thumbnail LifeThumbnail // if the order had a Name
	Data      []byte        `json:"-"`
}

// Blobs implements Carrier.
func (f *LifeFile) Blobs() []*[]byte { return []*[]byte{&f.Data} }
