// Package handin turns what a class has handed in into rovers, and accounts for every file.
//
// Reading has four steps. Files, folders and zips (also zips in zips) are
// flattened into a list of paths (unpack.go). Package source finds the rovers
// among the Java files (rovers.go). The folders tell which pupil each file
// belongs to (pupils.go). Of a pupil's rovers the latest plays (entries.go).
// For the arena, Greenfoot projects are first taken out whole (projects.go).
// A file that cannot be used stops nobody else: its [Receipt] says why (account.go).
package handin

import (
	"slices"

	"tickwerk/engines/arena/internal/league"
	"tickwerk/engines/arena/internal/source"
	"tickwerk/engines/problem"
)

// Upload is a file as it was picked or dropped. Its path has the folders below the dropped one.
type Upload struct {
	Path     string `json:"path"`
	Modified int64  `json:"modified,omitempty"` // in seconds since 1970, if known
	Data     []byte `json:"-"`                  // needed only if the file is [Wanted]

	// Failure is why the file could not be fetched, if that is so.
	Failure *problem.Problem `json:"failure,omitempty"`
}

// Delivery is what a set of uploads holds.
type Delivery struct {
	Entries  []Entry            `json:"entries,omitempty"`  // in the order of the files; labels need not be unique
	Textbook []source.Rover     `json:"textbook,omitempty"` // the pupil's part of each edited "class Rover extends Actor"
	Helpers  []source.File      `json:"helpers,omitempty"`  // Java files that no rover needs
	Maps     []source.File      `json:"maps,omitempty"`     // each once, named without folder and ending
	Warnings []*problem.Problem `json:"warnings,omitempty"` // about those maps
	Parcels  []Parcel           `json:"parcels,omitempty"`  // still to be opened, and given to [Delivery.Fill]
	Saved    []Saved            `json:"saved,omitempty"`
	Account  []league.Receipt   `json:"account,omitempty"`

	// Only [ReadProjects] fills these in.
	Projects []Project     `json:"projects,omitempty"`
	Classes  []source.File `json:"classes,omitempty"` // all Java files, if there is no project
}

// Entry is a rover that was handed in.
type Entry struct {
	league.Entrant
	// Unused are the Java files of its folder that it does not call, if it is the only rover there.
	Unused []source.File `json:"unused,omitempty"`

	fromParcel bool
}

// Saved is a tournament's own file among the uploads.
type Saved struct {
	Path string `json:"path"`
	Text string `json:"text"`
	// Progress is the file that lies beside a stored tournament of version 1 and has its results.
	Progress string `json:"progress,omitempty"`
}

// LeftOut returns the receipts of the files that could not be used.
func (d *Delivery) LeftOut() []league.Receipt {
	return slices.DeleteFunc(slices.Clone(d.Account), func(r league.Receipt) bool { return !r.LeftOut })
}

// Read finds the rovers and maps in uploads. It fails only beyond a limit, or with the error of yield.
func Read(uploads []Upload, yield func() error) (Delivery, error) {
	return readAll(uploads, false, yield)
}

// ReadProjects is [Read] for where a Greenfoot project can run as it is. It looks for rovers only outside of those.
func ReadProjects(uploads []Upload, yield func() error) (Delivery, error) {
	return readAll(uploads, true, yield)
}

func readAll(uploads []Upload, projects bool, yield func() error) (Delivery, error) {
	if yield == nil {
		yield = func() error { return nil }
	}
	files, err := unpack(uploads, MaxArchive, yield)
	if err != nil {
		return Delivery{}, err
	}
	r := reading{files: files}
	if projects {
		if err := r.takeProjects(yield); err != nil {
			return Delivery{}, err
		}
	}
	if err := r.findRovers(yield); err != nil {
		return Delivery{}, err
	}
	r.markSamples()
	findPupils(r.files)
	r.enter()
	r.takeMaps()
	r.takeSaved()
	r.account()
	return r.Delivery, nil
}

// reading is a delivery while it is being made.
type reading struct {
	Delivery
	files []*file
}

// file is one file of a hand-in, and what has been found out about it.
type file struct {
	path     string   // as the user knows it, with each zip as a folder
	folders  []string // those that say whose it is
	name     string
	modified int64
	kind     kind
	text     string
	size     int64
	read     func() ([]byte, error) // nil if it is no file

	rover     *source.Rover // if it declares one
	unused    []source.File // see [Entry]
	signature string        // the part of its name that is not the name of its class
	sample    bool
	inProject bool // it lies in or below the folder of a Greenfoot or BlueJ project
	pupil     Pupil

	reason  *problem.Problem // what became of it
	leftOut bool
}

// isWork reports whether the file is, or may hold, a pupil's own rover.
func (f *file) isWork() bool {
	return f.rover != nil && !f.sample || f.kind == arenaFile || f.kind == linksFile
}

func (f *file) author() string {
	if f.rover == nil {
		return ""
	}
	return f.rover.Author
}

func (f *file) use(code problem.Code, args ...any) {
	f.reason, f.leftOut = problem.New(code, args...), false
}

func (f *file) leaveOut(reason *problem.Problem) { f.reason, f.leftOut = reason.In(""), true }
