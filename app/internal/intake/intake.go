// Package intake reads what is dropped on the arena or the tournament: files,
// folders, zips and links. The worker unpacks and sorts them. This package
// fetches the bytes, opens the links and .arena files among them, and puts the
// account of each file into words.
package intake

import (
	"path"
	"slices"
	"strings"

	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/worker"
	"tickwerk/engines/arena"
	"tickwerk/engines/problem"
	"tickwerk/wasm_exec/protocol"
)

// File is a file that has been picked or dropped, and not yet read.
type File struct {
	Path     string // with the folders below the dropped one
	Size     int64
	Modified int64 // in seconds since 1970, if known
	Read     func(limit int64, done func(data []byte, err error))
}

// InMemory returns a file whose content is at hand.
func InMemory(name string, data []byte) File {
	return File{Path: name, Size: int64(len(data)), Read: func(_ int64, done func([]byte, error)) { done(data, nil) }}
}

// Read finds the rovers and maps in files. It fails only beyond a limit or if the
// worker does: a file that is of no use gets a receipt and stops no other.
func Read(workers *worker.Pool, files []File, done func(arena.Delivery, error)) {
	read(workers, files, false, addRovers, done)
}

// ReadProjects is Read for the arena, which takes Greenfoot projects as they are.
func ReadProjects(workers *worker.Pool, files []File, done func(arena.Delivery, error)) {
	read(workers, files, true, addRovers, done)
}

func read(workers *worker.Pool, files []File, projects bool, add adder, done func(arena.Delivery, error)) {
	var size int64
	for _, f := range files {
		if !arena.IsHandIn(f.Path) {
			continue
		}
		if size += f.Size; size > arena.MaxArchive {
			done(arena.Delivery{}, problem.New("handin.large", arena.MaxArchive>>20).In(f.Path))
			return
		}
	}
	var room int64
	if projects && slices.ContainsFunc(files, func(f File) bool { return strings.Contains(strings.ToLower(f.Path), ".java") }) {
		room = fetchedAssets
	}
	fetch(files, nil, room, func(uploads []arena.Upload) {
		request := protocol.TournamentUploads{Files: uploads, Projects: projects}
		worker.Once(workers, protocol.TournamentRead, request, func(d arena.Delivery, err error) {
			for _, parcel := range d.Parcels {
				d.Fill(parcel, open(parcel, add))
			}
			d.Parcels = nil
			done(d, err)
		})
	})
}

// fetchedAssets is how many bytes are read of the files that may be parts of Greenfoot projects.
const fetchedAssets = 64 << 20

// fetch reads the files whose content matters, one after the other. Room is what is left of fetchedAssets.
func fetch(files []File, uploads []arena.Upload, room int64, done func([]arena.Upload)) {
	for i, f := range files {
		upload := arena.Upload{Path: f.Path, Modified: f.Modified}
		isAsset := room > 0 && f.Size <= min(room, arena.MaxAssets) && arena.MayBeAsset(f.Path)
		if isAsset {
			room -= f.Size
		}
		if isAsset || arena.IsHandIn(f.Path) {
			f.Read(arena.MaxArchive, func(data []byte, err error) {
				upload.Data, upload.Failure = data, problem.From(err)
				fetch(files[i+1:], append(uploads, upload), room, done)
			})
			return
		}
		upload.Failure = problem.New("file.too-large-mb", arena.MaxAssets>>20) // only a project will ask
		uploads = append(uploads, upload)
	}
	done(uploads)
}

// Sentence says what became of a file, beginning with its pupil's name or else its path.
func Sentence(r arena.Receipt) string {
	place := r.Path
	if r.Pupil != "" && r.Path != "" {
		place = r.Pupil + ", " + path.Base(r.Path)
	} else if r.Pupil != "" {
		place = r.Pupil
	}
	if r.More > 0 {
		place = i18n.T("handin.more", place, r.More)
	}
	return i18n.Problem(r.Reason.In(place))
}
