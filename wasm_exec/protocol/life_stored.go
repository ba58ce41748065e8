package protocol

import "slices"

// A stored board is a few files, of which the page needs to know nothing. The
// first is an ordinary pattern file, unless the board is too large for one. Those
// whose names begin with a dot hold the start, the edits and the place on the
// time line. Every LifeStatus says how to bring them up to date, so an edit is
// safe as soon as it has been answered.
const (
	// LifeRestore opens a stored board, of this release or an earlier one.
	LifeRestore Call[LifeStored, LifeStatus] = "life.restore"
	// LifeSave writes the board as it is now into the pattern file, which spares
	// LifeRestore the way there. It does not wait for its turn. No edit depends
	// on it, so it is for when the board rests, and now and then while it runs.
	LifeSave Call[LifeSaving, LifeSaved] = "life.save"
)

// LifeWrite changes one stored file: its first Keep bytes stay, and Data follows them.
type LifeWrite struct {
	Name string
	Keep int
	Data []byte `json:"-"`
}

// LifeWrites is what has changed in a board's files since the answer before. The
// page must apply those of every answer, in order. The first answer about
// another Serial holds that board's files whole.
type LifeWrites struct {
	Writes []LifeWrite `json:",omitempty"`
}

// Blobs implements Carrier.
func (w *LifeWrites) Blobs() (blobs []*[]byte) {
	for i := range w.Writes {
		blobs = append(blobs, &w.Writes[i].Data)
	}
	return blobs
}

// Apply returns the files after the writes. It changes neither the given list nor any file's bytes.
func (w *LifeWrites) Apply(files []LifeNamedFile) []LifeNamedFile {
	files = slices.Clone(files)
	for _, write := range w.Writes {
		if write.Name[0] != '.' { // the pattern file, whose extension may change
			files = slices.DeleteFunc(files, func(f LifeNamedFile) bool { return len(f.Name) == 0 || f.Name[0] != '.' })
			if len(write.Data) > 0 {
				files = slices.Insert(files, 0, LifeNamedFile{write.Name, write.Data})
			}
		} else if i := slices.IndexFunc(files, func(f LifeNamedFile) bool { return f.Name == write.Name }); i >= 0 {
			files[i].Data = slices.Concat(files[i].Data[:min(write.Keep, len(files[i].Data))], write.Data)
		} else {
			files = append(files, LifeNamedFile{write.Name, write.Data})
		}
	}
	return files
}

// LifeStored is a stored board.
type LifeStored struct {
	Files           []LifeNamedFile
	Source, Pattern string // as its LifeAbout had them
	AsUndo          bool   // Redo leads back to the present board, and not Undo
}

// Blobs implements Carrier.
func (s *LifeStored) Blobs() []*[]byte { return lifeBlobs(s.Files) }

// LifeSaving asks for the pattern file and a small picture.
type LifeSaving struct {
	Stem    string // the file's name without its extension
	Colours LifeColours
}

// LifeSaved answers LifeSave.
type LifeSaved struct {
	LifeWrites
	Serial  int    // of the board to which the writes belong
	Picture []byte `json:"-"` // a PNG for My things, or nil if the board has been replaced meanwhile
}

// Blobs implements Carrier.
func (s *LifeSaved) Blobs() []*[]byte { return append(s.LifeWrites.Blobs(), &s.Picture) }
