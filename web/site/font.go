package main

import (
	"bytes"
	"encoding/binary"
	"maps"
	"math"
	"slices"
)

// The ladder's font. In no installed font do _, /, ¯ and \ meet, so we make a
// TrueType font in which each is a stroke from one corner of its cell to another.
const (
	em, advance     = 1000, 500
	ascent, descent = 750, -250
	strokeRadius    = 26
)

// glyphs are in the order of their characters. from and to are the stroke's
// height at the left and the right edge; the space has no stroke.
var glyphs = []struct {
	char     rune
	from, to int
}{{' ', 0, 0}, {'/', descent, ascent}, {'\\', ascent, descent}, {'_', descent, descent}, {'¯', ascent, ascent}}

// words writes numbers as the 16-bit big-endian words that all font tables are made of.
func words(values ...int) []byte {
	var data []byte
	for _, value := range values {
		data = binary.BigEndian.AppendUint16(data, uint16(value))
	}
	return data
}

func addFont(assets files) error {
	count := len(glyphs) + 1 // glyph 0 stands for missing characters, and is empty
	outlines, offsets, metrics := []byte{}, words(0, 0), words(advance, 0)
	for _, glyph := range glyphs {
		if glyph.char != ' ' {
			outlines = append(outlines, outline(glyph.from, glyph.to)...)
		}
		offsets = append(offsets, words(len(outlines)/2)...)
		metrics = append(metrics, words(advance, -strokeRadius)...)
	}
	left, bottom, right, top := -strokeRadius, descent-strokeRadius, advance+strokeRadius, ascent+strokeRadius
	zeros := func(n int) []byte { return make([]byte, 2*n) }
	assets["ladder.ttf"] = fontFile(files{
		"head": slices.Concat(words(1, 0, 1, 0, 0, 0, 0x5f0f, 0x3cf5, 3, em), zeros(8), words(left, bottom, right, top, 0, 3, 2, 0, 0)),
		"hhea": slices.Concat(words(1, 0, ascent, descent, 0, advance, left, left, right, 1), zeros(7), words(count)),
		"maxp": slices.Concat(words(1, 0, count, 2*capPoints, 1, 0, 0, 2), zeros(8)),
		"OS/2": slices.Concat(words(4, advance, 400, 5), zeros(25), []byte("NONE"),
			words(0xc0, ' ', '¯', ascent, descent, 0, ascent, -descent, 0, 1, 0, 0, em/2, ascent, 0, ' ', 1)),
		"post": slices.Concat(words(3, 0, 0, 0, 0, 0, 0, 1), zeros(8)),
		"name": nameTable(),
		"cmap": characterMap(),
		"glyf": outlines, "loca": offsets, "hmtx": metrics,
	})
	return nil
}

// capPoints is the number of points in each of a stroke's two round ends.
const capPoints = 9

// outline returns a stroke as one clockwise contour.
func outline(from, to int) []byte {
	slope := math.Atan2(float64(to-from), advance)
	var xs, ys []int
	for i := range 2 * capPoints {
		x, y, turn := advance, to, float64(i)
		if i >= capPoints {
			x, y, turn = 0, from, turn-1
		}
		sin, cos := math.Sincos(slope + math.Pi/2 - turn*math.Pi/(capPoints-1))
		xs, ys = append(xs, x+int(math.Round(strokeRadius*cos))), append(ys, y+int(math.Round(strokeRadius*sin)))
	}
	data := words(1, -strokeRadius, slices.Min(ys), advance+strokeRadius, slices.Max(ys), len(xs)-1, 0)
	data = append(data, bytes.Repeat([]byte{1}, len(xs))...) // each point is on the curve
	for _, axis := range [][]int{xs, ys} {
		previous := 0
		for _, value := range axis {
			data, previous = append(data, words(value-previous)...), value
		}
	}
	return data
}

// characterMap has one Unicode subtable of format 4, with a segment for each character and the closing one.
func characterMap() []byte {
	var chars, deltas []int
	for i, glyph := range glyphs {
		chars, deltas = append(chars, int(glyph.char)), append(deltas, i+1-int(glyph.char))
	}
	chars, deltas = append(chars, 0xffff), append(deltas, 1)
	n := len(chars)
	return slices.Concat(words(0, 1, 3, 1, 0, 12), words(4, 16+8*n, 0, 2*n), searchHints(n, 2),
		words(chars...), words(0), words(chars...), words(deltas...), make([]byte, 2*n))
}

func nameTable() []byte {
	names := []string{1: "Ladder", 2: "Regular", 3: "Ladder", 4: "Ladder", 5: "Version 1", 6: "Ladder"}
	table, texts := words(0, len(names)-1, 6+12*(len(names)-1)), []byte{}
	for i, name := range names[1:] {
		table = append(table, words(3, 1, 0x409, i+1, 2*len(name), len(texts))...)
		for _, char := range name {
			texts = append(texts, words(int(char))...)
		}
	}
	return append(table, texts...)
}

// searchHints returns the three numbers with which the format prepares a binary search over n entries.
func searchHints(n, entrySize int) []byte {
	log := int(math.Log2(float64(n)))
	return words(entrySize<<log, log, n*entrySize-entrySize<<log)
}

func fontFile(tables files) []byte {
	directory, body := append(words(1, 0, len(tables)), searchHints(len(tables), 16)...), []byte{}
	for _, tag := range slices.Sorted(maps.Keys(tables)) {
		padded := append(tables[tag], make([]byte, -len(tables[tag])&3)...)
		var checksum uint32
		for word := range slices.Chunk(padded, 4) {
			checksum += binary.BigEndian.Uint32(word)
		}
		directory = binary.BigEndian.AppendUint32(append(directory, tag...), checksum)
		directory = append(directory, words(0, 12+16*len(tables)+len(body), 0, len(tables[tag]))...)
		body = append(body, padded...)
	}
	return append(directory, body...)
}
