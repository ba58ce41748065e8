package life

import (
	"tickwerk/engines/life/internal/format"
	"tickwerk/engines/problem"
)

// File is a file that the user has chosen: its Name and its Data. A pasted text has no name.
type File = format.File

// OpenOptions are the choices of Open. Rule takes the place of any that the pattern
// names, Choice is one of the Choices of an earlier call, and Tables returns a
// stored rule file by its name. Room may refuse to unpack so many bytes. All may be left out.
type OpenOptions = format.Options

// MissingTable is the code with which Open and ParseRule ask for a rule file. Its argument is the rule's name.
const MissingTable = format.MissingTable

// Opened is what some files hold.
type Opened struct {
	Pattern    Pattern
	HasPattern bool
	// Source is the name of the File that held the pattern.
	Source string
	// Tables are all that came with the files.
	Tables []Table
	// Choices name the patterns if there are several. None is opened then.
	Choices []string
	// Warnings name what was skipped or changed.
	Warnings []*problem.Problem
}

// Open reads any mix of patterns, rule files and zips of those. A pattern is RLE,
// plaintext, Life 1.05 or 1.06, macrocell, MCell or an apgcode, gzipped or not, and
// its cells are placed as in Golly. One that is too large for its grid is returned
// whole: Universe.Load refuses it, and Fitted offers a grid.
func Open(files []File, options OpenOptions, yield func() error) (Opened, error) {
	read, err := format.Open(files, options, orIdle(yield))
	if err != nil {
		return Opened{}, err
	}
	opened := Opened{HasPattern: read.HasPattern, Source: read.Source, Choices: read.Choices, Warnings: read.Warnings}
	for _, t := range read.Tables {
		opened.Tables = append(opened.Tables, Table{t})
	}
	if read.HasPattern {
		if cells, moved, _ := inside(read.Cells, read.Rule.Grid); moved {
			read.Cells, opened.Warnings = cells, append(opened.Warnings, problem.New("life.grid.moved"))
		}
		opened.Pattern = patternOf(read.Document)
	}
	return opened, nil
}
