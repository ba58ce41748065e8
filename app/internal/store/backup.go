package store

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"
	"time"

	"tickwerk/engines/problem"
)

const (
	// MaxBackup is the size of the largest backup that is restored, packed and unpacked, in bytes.
	MaxBackup = 500 << 20

	indexName = "tickwerk.json"
)

// index is the one file of a backup that is not the user's own. It holds each
// record without its data, and where in the zip its files lie.
type index struct {
	Format int     `json:"format"`
	Things []entry `json:"things"`
}

type entry struct {
	*Record
	Paths []string `json:"paths,omitempty"`
}

// pack writes records as a zip with a folder for each kind. What is unreadable
// goes along as it is, for a newer release or a person to make sense of.
func pack(records []*Record, unreadable []Unreadable) []byte {
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	add := func(name string, data []byte, saved int64) {
		// Neither fails: the names are short and the zip goes to memory.
		file, _ := w.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.UnixMilli(saved)})
		_, _ = file.Write(data)
	}
	contents, taken := index{Format: format}, names{}
	for _, r := range records {
		e := entry{Record: r}
		folder := taken.claim(folderOf(r), FileName(r.Name), "")
		for _, file := range r.Files {
			name := FileName(file.Name)
			ending := path.Ext(name)
			e.Paths = append(e.Paths, taken.claim(folder, strings.TrimSuffix(name, ending), ending))
			add(e.Paths[len(e.Paths)-1], file.Data, r.Saved)
		}
		contents.Things = append(contents.Things, e)
	}
	now := time.Now().UnixMilli()
	for i, u := range unreadable {
		for j, part := range u.Parts {
			add(fmt.Sprintf("unreadable/%d/part-%d.txt", i+1, j+1), part, now)
		}
	}
	data, _ := json.MarshalIndent(contents, "", " ") // strings and numbers always encode
	add(indexName, data, now)
	_ = w.Close()
	return archive.Bytes()
}

func folderOf(r *Record) string {
	if inBasket(r) {
		return "waste-basket"
	}
	return FileName(string(r.Kind)) + "s"
}

// names are the paths in a zip, in lower case, as Windows and macOS compare them.
type names map[string]bool

func (n names) claim(folder, stem, ending string) string {
	name := folder + "/" + stem + ending
	for i := 2; n[strings.ToLower(name)]; i++ {
		name = fmt.Sprintf("%s/%s (%d)%s", folder, stem, i, ending)
	}
	n[strings.ToLower(name)] = true
	return name
}

// FileName makes a user's text fit to name a file on any system.
func FileName(text string) string {
	runes := []rune(strings.Map(func(r rune) rune {
		if r < ' ' || strings.ContainsRune(`/\:*?"<>|`, r) {
			return '_'
		}
		return r
	}, text))
	if name := strings.Trim(string(runes[:min(len(runes), 80)]), " ."); name != "" {
		return name
	}
	return "_"
}

// unpack reads a backup, also one that was unzipped and zipped again inside a
// folder. It returns all of its records or none.
func unpack(data []byte) ([]*Record, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, problem.New("store.not-a-backup")
	}
	at := slices.IndexFunc(archive.File, func(f *zip.File) bool { return path.Base(slashed(f.Name)) == indexName })
	if at < 0 {
		return nil, problem.New("store.not-a-backup")
	}
	source := backupReader{files: map[string]*zip.File{}, room: MaxBackup}
	root := strings.TrimSuffix(slashed(archive.File[at].Name), indexName)
	for _, file := range archive.File {
		source.files[strings.TrimPrefix(slashed(file.Name), root)] = file
	}
	contents, err := source.index()
	if err != nil {
		return nil, err
	}
	var records []*Record
	for _, e := range contents.Things {
		if e.Record == nil || e.ID == "" || len(e.Paths) != len(e.Files) {
			return nil, problem.New("store.backup-damaged", indexName)
		}
		for i, name := range e.Paths {
			if e.Files[i].Data, err = source.read(name); err != nil {
				return nil, err
			}
		}
		if e.Notes == nil {
			e.Notes = map[string]string{}
		}
		records = append(records, e.Record)
	}
	return records, nil
}

// slashed undoes the backslashes that some Windows programs put into a zip.
func slashed(name string) string { return strings.ReplaceAll(name, `\`, "/") }

type backupReader struct {
	files map[string]*zip.File
	room  uint64 // how many more bytes may be unpacked
}

func (b *backupReader) index() (contents index, err error) {
	data, err := b.read(indexName)
	if err != nil {
		return contents, err
	}
	err = json.Unmarshal(bytes.TrimPrefix(data, []byte("\ufeff")), &contents)
	if contents.Format > format {
		return contents, problem.New("store.backup-newer")
	}
	if err != nil || contents.Format < 1 {
		return contents, problem.New("store.backup-damaged", indexName)
	}
	return contents, nil
}

func (b *backupReader) read(name string) ([]byte, error) {
	file := b.files[name]
	if file == nil {
		return nil, problem.New("store.backup-damaged", name)
	}
	// The zip reader fails on more data than the header states, so the header can be trusted.
	if file.UncompressedSize64 > b.room {
		return nil, problem.New("file.too-large-mb", MaxBackup>>20)
	}
	b.room -= file.UncompressedSize64
	r, err := file.Open()
	if err != nil {
		return nil, problem.New("store.backup-damaged", name)
	}
	data, err := io.ReadAll(r)
	if errors.Join(err, r.Close()) != nil {
		return nil, problem.New("store.backup-damaged", name)
	}
	return data, nil
}

// merge returns the records of a backup that are new beside mine. One that is
// already here is left out, one that differs comes as a second record, and a
// setting comes only if it has not been made here.
func merge(mine, theirs []*Record, secondName func(string) string) (added []*Record) {
	moved := map[string]string{} // the IDs under which their records are here
	for _, r := range theirs {
		twin := first(mine, func(m *Record) bool {
			return m.sameContent(r) && m.Of == r.Of && (inBasket(r) || !inBasket(m)) &&
				(m.ID == r.ID || m.Name == r.Name || m.Name == secondName(r.Name))
		})
		taken := slices.ContainsFunc(mine, func(m *Record) bool { return m.ID == r.ID })
		switch {
		case twin != nil:
			moved[r.ID] = twin.ID
			continue
		case taken && r.Kind == setting:
			continue
		case taken:
			id := newID()
			moved[r.ID] = id
			if !slices.ContainsFunc(mine, func(m *Record) bool { return m.ID == r.ID && inBasket(m) }) {
				r.Name = secondName(r.Name)
			}
			r.ID = id
		}
		added = append(added, r)
	}
	return slices.DeleteFunc(added, func(r *Record) bool {
		if id, ok := moved[r.Of]; ok {
			r.Of = id
		}
		return r.Kind == Version && slices.ContainsFunc(mine, func(m *Record) bool { return m.Of == r.Of && m.sameContent(r) })
	})
}
