package store

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"
	"time"

	"tickwerk/engines/archive"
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
func pack(records []*Record, unreadable []Unreadable, now int64) []byte {
	var packed bytes.Buffer
	w := zip.NewWriter(&packed)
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
	for i, u := range unreadable {
		for j, part := range u.Parts {
			add(fmt.Sprintf("unreadable/%d/part-%d.txt", i+1, j+1), part, now)
		}
	}
	data, _ := json.MarshalIndent(contents, "", " ") // strings and numbers always encode
	add(indexName, data, now)
	_ = w.Close()
	return packed.Bytes()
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

// readBackup reads a backup, also one that was unzipped and zipped again inside a
// folder. It returns all of its records or none.
func readBackup(data []byte, compose func(string) string) ([]*Record, error) {
	files, err := (&archive.Reader{Limit: MaxBackup}).Open(data)
	if err != nil && !errors.Is(err, problem.New(archive.NotZip)) {
		return nil, err
	}
	at := slices.IndexFunc(files, func(f archive.File) bool { return path.Base(f.Name) == indexName })
	if at < 0 {
		return nil, problem.New("store.not-a-backup")
	}
	source := backupFiles{byName: map[string]archive.File{}, compose: compose}
	root := strings.TrimSuffix(files[at].Name, indexName)
	for _, file := range files {
		name := strings.TrimPrefix(file.Name, root)
		if _, taken := source.byName[compose(name)]; !taken {
			source.byName[compose(name)] = file
		}
		source.byName[name] = file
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

// backupFiles are the files of a backup, by their paths from the folder of its index.
type backupFiles struct {
	byName  map[string]archive.File
	compose func(string) string
}

func (b backupFiles) index() (contents index, err error) {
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

func (b backupFiles) read(name string) ([]byte, error) {
	file, ok := b.byName[name]
	if !ok {
		file, ok = b.byName[b.compose(name)]
	}
	if !ok {
		return nil, problem.New("store.backup-damaged", name)
	}
	data, err := file.Read()
	if errors.Is(err, problem.New(archive.Damaged)) {
		return nil, problem.New("store.backup-damaged", name)
	}
	return data, err
}
