package handin

import (
	"errors"
	"path"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"tickwerk/engines/archive"
	"tickwerk/engines/arena/java/syntax"
	"tickwerk/engines/internal/text"
	"tickwerk/engines/problem"
)

const (
	// MaxArchive is the size of the largest hand-in, packed and unpacked, in bytes.
	MaxArchive = 200 << 20
	// maxText leaves room for the longest link and for the largest map, also in UTF-16.
	maxText    = 16 << 20
	maxNesting = 4
	maxFiles   = 50_000
)

// unpacker flattens uploads into files, with a zip's name as a folder.
type unpacker struct {
	zips  archive.Reader
	files []*file
}

func unpack(uploads []Upload, limit int, yield func() error) ([]*file, error) {
	u := unpacker{zips: archive.Reader{Limit: limit, Yield: yield}}
	for _, upload := range uploads {
		name := archive.CleanPath(upload.Path)
		if archive.IsLitter(name) {
			continue
		}
		read := func() ([]byte, error) {
			if upload.Failure != nil {
				return nil, upload.Failure
			}
			return upload.Data, nil
		}
		if err := u.take(newFile(name, upload.Modified), int64(len(upload.Data)), read, 0); err != nil {
			return nil, err
		}
	}
	return u.files, nil
}

func newFile(name string, modified int64) *file {
	name = norm.NFC.String(name) // macOS writes an umlaut as two characters
	parts := strings.Split(unflattenMoodle(name), "/")
	last := len(parts) - 1
	return &file{path: name, folders: parts[:last:last], name: parts[last], modified: modified, kind: kindOf(name)}
}

// take lists a file, or the files in it if it is a zip.
func (u *unpacker) take(f *file, size int64, read func() ([]byte, error), depth int) error {
	if err := u.zips.Yield(); err != nil {
		return err
	}
	if len(u.files) == maxFiles {
		return problem.New("handin.many", maxFiles)
	}
	f.size, f.read = size, read
	var data []byte
	var err error
	switch {
	case !f.kind.isRead():
	case f.kind != zipFile && f.kind != savedFile && size > maxText:
		err = problem.New("file.too-large-mb", maxText>>20)
	case f.kind == zipFile && depth == maxNesting:
		err = problem.New("handin.nested")
	default:
		data, err = read()
	}
	if err == nil && f.kind == zipFile {
		return u.open(f, data, depth)
	}
	if errors.Is(err, problem.New(archive.TooLarge)) {
		return problem.From(err).In(f.path)
	}
	if err == nil && f.kind.isRead() {
		err = f.decode(data)
	}
	u.add(f, err)
	return u.zips.Yield() // a cancelled read is no fault of the file
}

func (u *unpacker) add(f *file, failure error) {
	if failure != nil {
		f.kind, f.text = otherFile, ""
		f.leaveOut(problem.From(failure))
	}
	u.files = append(u.files, f)
}

func (f *file) decode(data []byte) error {
	f.text = text.Decode(data)
	f.kind = kindOfText(f.kind, f.text)
	switch {
	case f.kind != textFile && strings.TrimSpace(f.text) == "":
		return problem.New("handin.empty")
	case f.kind == javaFile && utf8.RuneCountInString(f.text) > syntax.MaxFileSize:
		return problem.New("file.too-large-kb", syntax.MaxFileSize>>10)
	}
	return nil
}

func (u *unpacker) open(zip *file, data []byte, depth int) error {
	entries, folders, err := u.zips.OpenWithFolders(data)
	if err == nil && len(entries)+len(folders) == 0 {
		err = problem.New("handin.empty")
	}
	if err != nil {
		zip.folders = append(zip.folders, strings.TrimSuffix(zip.name, path.Ext(zip.name))) // it may bear the pupil's name
		u.add(zip, err)
		return nil
	}
	stem, _ := splitEnding(path.Base(zip.path))
	root := path.Join(path.Dir(zip.path), stem)
	filled := map[string]bool{}
	fill := func(name string) {
		for folder := path.Dir(name); folder != "." && !filled[folder]; folder = path.Dir(folder) {
			filled[folder] = true
		}
	}
	for _, entry := range entries {
		fill(entry.Name)
		if err := u.take(newFile(root+"/"+entry.Name, entry.Modified), entry.Size(), entry.Read, depth+1); err != nil {
			return err
		}
	}
	for _, folder := range folders {
		fill(folder)
	}
	for _, folder := range folders {
		if !filled[folder] && kindOf(folder) != hiddenFile && len(u.files) < maxFiles {
			f := newFile(root+"/"+folder, 0)
			f.folders, f.kind = append(f.folders, f.name), emptyFolder
			u.add(f, nil)
		}
	}
	return nil
}
