package league

import (
	"bytes"
	"encoding/json"
	"errors"

	"tickwerk/engines/arena/internal/source"
	"tickwerk/engines/internal/text"
	"tickwerk/engines/problem"
)

const (
	fileFormat = "tickwerk-tournament"
	// Version 1 has only the Tournament. Version 2 adds the other fields of File.
	fileVersion = 2
)

// File is a tournament as it is stored and downloaded.
type File struct {
	Tournament
	Spare    []source.File `json:"spare,omitempty"`    // the teacher's own maps, which stay on offer when not played
	Account  []Receipt     `json:"account,omitempty"`  // of the hand-ins
	Champion string        `json:"champion,omitempty"` // for a person who reads the file; it follows from the results
	Results  Results       `json:"results,omitzero"`
}

// Results are the matches played so far.
type Results struct {
	Outcomes []*Outcome `json:"outcomes,omitempty"` // by match number; nil if still to play
	Legs     []Outcome  `json:"legs,omitempty"`     // of the final, in order
}

// Receipt says what became of a file that was handed in.
type Receipt struct {
	Path    string           `json:"path,omitempty"` // empty if the receipt is about a pupil's hand-in as a whole
	More    int              `json:"more,omitempty"` // how many further files fared alike
	Pupil   string           `json:"pupil,omitempty"`
	Reason  *problem.Problem `json:"reason"`
	LeftOut bool             `json:"leftOut,omitempty"`
}

type fileHead struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
}

// Encode returns the file as JSON. The results, which may be 100,000, share its last line.
func (f File) Encode() []byte {
	results, _ := json.Marshal(f.Results) // plain data cannot fail
	f.Results = Results{}
	data, _ := json.MarshalIndent(struct {
		fileHead
		File
	}{fileHead{fileFormat, fileVersion}, f}, "", "\t")
	return bytes.Join([][]byte{bytes.TrimSuffix(data, []byte("\n}")), []byte(",\n\t\"results\": "), results, []byte("\n}\n")}, nil)
}

// Decode reads a file of any version so far.
func Decode(data []byte) (File, error) {
	data = []byte(text.Decode(data))
	var head fileHead
	err := json.Unmarshal(data, &head)
	switch {
	case err != nil && bytes.Contains(data, []byte(fileFormat)):
		return File{}, damaged(data, err)
	case err != nil || head.Format != fileFormat || head.Version < 1:
		return File{}, problem.New("tournament.file.unknown")
	case head.Version > fileVersion:
		return File{}, problem.New("tournament.file.newer")
	}
	var f File
	if err := json.Unmarshal(data, &f); err != nil {
		return File{}, damaged(data, err)
	}
	for _, receipt := range f.Account {
		if receipt.Reason == nil {
			return File{}, problem.New("tournament.file.damaged")
		}
	}
	return f, f.check()
}

// damaged points to the line at which the JSON went wrong.
func damaged(data []byte, err error) error {
	p := problem.New("tournament.file.damaged")
	at := func(offset int64) error {
		return p.At(1+bytes.Count(data[:min(int(offset), len(data))], []byte("\n")), 0)
	}
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return at(syntax.Offset)
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return at(mismatch.Offset)
	}
	return p
}
