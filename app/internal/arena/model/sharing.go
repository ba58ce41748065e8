package model

import (
	"archive/zip"
	"bytes"
	"cmp"
	"path"
	"slices"
	"strings"

	"tickwerk/app/internal/arena/model/lineup"
	"tickwerk/app/internal/arena/model/player"
	"tickwerk/app/internal/arenalink"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/store"
	"tickwerk/app/internal/worker"
	"tickwerk/engines/arena"
	"tickwerk/engines/problem"
	"tickwerk/wasm_exec/protocol"
)

// anyFile is the media type of files that no other program knows.
const anyFile = "application/octet-stream"

// Sharing makes the links and files in which matches, maps, rovers and tasks leave the browser.
type Sharing struct {
	doc    *document
	player *player.Player
	editor *Editor
}

// Parcel is something to pass on, both as the content of a link and as a file.
type Parcel struct {
	Payload         arenalink.Payload
	About           string // says what it holds
	Name, MediaType string
	Data            []byte
}

// Download hands the user a parcel's file.
func (s *Sharing) Download(p Parcel) { s.doc.tab.Download(p.Name, p.MediaType, p.Data) }

func payloadParcel(p arenalink.Payload, about, name string) Parcel {
	name = store.FileName(name) + arenalink.Extension
	return Parcel{Payload: p, About: about, Name: name, MediaType: anyFile, Data: arenalink.Marshal(p)}
}

// Match returns the whole match.
func (s *Sharing) Match() Parcel {
	l := s.doc.Lineup()
	p := l.Payload()
	if !s.player.Stale {
		p.Again = s.player.Again
	}
	if project := l.Project(); project != nil {
		return payloadParcel(p, i18n.T("arena.project.shared", project.Name()), project.Name())
	}
	return payloadParcel(p, i18n.T("arena.sharing.match"), MapTitle(l.Map))
}

// Map returns the map alone.
func (s *Sharing) Map() Parcel {
	m := s.doc.Lineup().Map
	return Parcel{
		Payload: arenalink.Payload{Kind: arenalink.Map, Map: m.Named()}, About: i18n.T("arena.sharing.map", MapTitle(m)),
		Name: store.FileName(MapTitle(m)) + ".map", MediaType: anyFile, Data: []byte(m.Text),
	}
}

// DownloadTrace hands the user the trace of the whole match.
func (s *Sharing) DownloadTrace() {
	s.export(protocol.ArenaTrace, "trace.tsv", "text/tab-separated-values")
}

// DownloadConsole hands the user all that the rovers printed.
func (s *Sharing) DownloadConsole() { s.export(protocol.ArenaConsole, "console.txt", "text/plain") }

func (s *Sharing) export(call protocol.Call[protocol.None, protocol.ArenaText], name, mediaType string) {
	s.player.Export(call, func(data []byte) { s.doc.tab.Download(name, mediaType+";charset=utf-8", data) })
}

// HandIn is what the user is to confirm before a rover leaves the browser.
type HandIn struct {
	Author string           // the name to suggest
	Fault  *problem.Problem // why the rover does not compile, or nil
}

// PrepareHandIn compiles a rover as it is now, and then calls ready.
func (s *Sharing) PrepareHandIn(r *lineup.Rover, ready func(HandIn)) {
	d := s.doc
	worker.Do(d.tab.Workers.Named(WorkerName), protocol.ArenaCheck, r.Rover, func(checked protocol.ArenaChecked, _ error) {
		if !d.closed { // a worker that has died has said so, and must not keep the pupil from handing in
			s.editor.followClass(r, checked)
			ready(HandIn{Author: cmp.Or(r.Author, authorSetting.Get(d.tab.Store)), Fault: checked.FirstError()})
		}
	})
}

// HandIn signs a rover and returns it, with all its helpers. A teacher must know whose it is, so it takes no empty name.
func (s *Sharing) HandIn(r *lineup.Rover, author string) (Parcel, error) {
	if !r.Builtin {
		if lineup.AuthorName(author) == "" {
			return Parcel{}, problem.New("arena.sharing.no-name")
		}
		s.editor.sign(r, author)
	}
	files := r.SignedFiles()
	p := Parcel{
		Payload: arenalink.Payload{Kind: arenalink.Rover, Rovers: []arena.Rover{r.Rover}}, About: i18n.T("arena.sharing.rover", r.Class),
		Name: files[0].Name, MediaType: "text/x-java-source", Data: []byte(files[0].Text),
	}
	if r.Project != nil {
		name := store.FileName(r.Name())
		p.About, p.Name, p.MediaType = i18n.T("arena.project.shared", r.Name()), name+".zip", "application/zip"
		p.Data = s.zip(name+"/", r.Project.Folder(files))
	} else if len(files) > 1 {
		var entries []arena.Asset
		for _, f := range files {
			entries = append(entries, arena.Asset{Path: f.Name, Data: []byte(f.Text)})
		}
		p.Name, p.MediaType, p.Data = store.FileName(r.Class)+".zip", "application/zip", s.zip("", entries)
	}
	return p, nil
}

func (s *Sharing) zip(folder string, files []arena.Asset) []byte {
	var archive bytes.Buffer
	zipper := zip.NewWriter(&archive)
	for _, f := range files { // writing to memory cannot fail
		name := folder + path.Clean("/" + strings.ReplaceAll(f.Path, `\`, "/"))[1:] // a path from a link must not lead out of the folder
		entry, _ := zipper.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: s.doc.tab.Clock.Now()})
		_, _ = entry.Write(f.Data)
	}
	_ = zipper.Close()
	return archive.Bytes()
}

// TaskText is what a teacher writes for a task.
type TaskText struct {
	Title string `json:"title"`
	Brief string `json:"brief"`
}

// TaskText returns the text of the task that is being written, or else of the one in force.
func (s *Sharing) TaskText() TaskText {
	if draft := s.doc.state.Task; draft != nil {
		return *draft
	}
	return TaskText{Title: s.doc.Lineup().Title, Brief: s.doc.Lineup().Brief}
}

// SetTaskText keeps what the teacher has written so far.
func (s *Sharing) SetTaskText(text TaskText) {
	s.doc.state.Task = &text
	s.doc.claim()
}

// TaskRovers returns the rovers of a task. The first is the pupil's to work on:
// the user's own from the first seat, or else the template.
func (s *Sharing) TaskRovers() []arena.Rover {
	l := s.doc.Lineup()
	rovers := l.Payload().Rovers
	if len(rovers) == 0 || l.Seats[0].Builtin {
		rovers = slices.Insert(rovers, 0, arena.Template(i18n.T("arena.rovers.first-name"), s.doc.Library.Language))
	}
	starter := lineup.Rover{Rover: rovers[0]}
	starter.SetAuthor("")
	rovers[0] = starter.Rover
	return rovers
}

// Task returns the match as a task. Its text stays with the teacher's set-up.
func (s *Sharing) Task() (Parcel, error) {
	d, text := s.doc, s.TaskText()
	p := d.Lineup().Payload()
	p.Recording = arena.Recording{} // or else the task would show its solution
	if p.Kind, p.Rovers = arenalink.Task, s.TaskRovers(); len(p.Rovers) > arena.MaxSeats {
		return Parcel{}, problem.New("arena.screen.too-many-seats", arena.MaxSeats)
	}
	p.Title, p.Brief = cmp.Or(strings.TrimSpace(text.Title), i18n.T("arena.task.untitled")), strings.TrimSpace(text.Brief)
	if d.Lineup().Mission == "" {
		d.state.Task = nil
		d.change(func(l *lineup.Lineup) error {
			l.Title, l.Brief = p.Title, p.Brief
			return nil
		})
	}
	return payloadParcel(p, i18n.T("arena.sharing.task"), p.Title), nil
}
