package handin

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"path"
	"strings"
	"unicode/utf8"

	"tickwerk/engines/arena/internal/source"
	"tickwerk/engines/internal/text"
	"tickwerk/engines/problem"
)

const (
	// MaxArchive is the size of the largest archive, and of all that is unpacked from one delivery.
	MaxArchive = 200 << 20
	// maxText is more than any Java file or map may have, so what is cut there is still refused by its reader.
	maxText    = 1<<20 + 4
	maxNesting = 4
	maxFiles   = 20_000
)

// Upload is a file as it was picked or dropped. Its path has the folders below the dropped one.
type Upload struct {
	Path string `json:"path"`
	Data []byte `json:"-"`
}

// Wanted reports whether a file of this path is worth reading: Java, a map or
// an archive, and no litter of an operating system or an editor.
func Wanted(name string) bool {
	for part := range strings.SplitSeq(strings.ReplaceAll(name, `\`, "/"), "/") {
		if part == "__MACOSX" || strings.HasPrefix(part, "~$") || strings.HasPrefix(part, ".") && strings.Trim(part, ".") != "" {
			return false
		}
	}
	return kindOf(name) != other
}

type kind int

const (
	other kind = iota
	javaFile
	mapFile
	archive
	foreignArchive
)

func kindOf(name string) kind {
	name = strings.TrimSuffix(strings.ToLower(name), ".txt") // as Notepad and mail programs add it
	switch path.Ext(name) {
	case ".java":
		return javaFile
	case ".map":
		return mapFile
	case ".zip", ".gfar", ".jar":
		return archive
	case ".rar", ".7z":
		return foreignArchive
	}
	return other
}

// unpacker flattens uploads into texts, with an archive's name as a folder.
type unpacker struct {
	yield      func() error
	java, maps []source.File
	notes      []*problem.Problem
	room       int // bytes that may still be unpacked
}

func (u *unpacker) take(name string, data []byte, depth int) error {
	if err := u.yield(); err != nil {
		return err
	}
	start := data[:min(len(data), maxText)]
	switch kindOf(name) {
	case javaFile:
		u.java = append(u.java, source.File{Name: unflatten(name), Text: text.Decode(start)})
	case mapFile:
		u.maps = append(u.maps, source.File{Name: name, Text: text.Decode(start)})
	case archive:
		return u.open(name, data, depth)
	case foreignArchive:
		u.note("tournament.file.foreign", name)
	}
	if len(u.java)+len(u.maps) > maxFiles {
		return problem.New("tournament.file.many", maxFiles)
	}
	return nil
}

func (u *unpacker) note(code problem.Code, file string) {
	u.notes = append(u.notes, problem.New(code).In(file))
}

func (u *unpacker) open(name string, data []byte, depth int) error {
	if len(data) > MaxArchive {
		return problem.New("tournament.file.large", MaxArchive>>20).In(name)
	}
	if depth == maxNesting {
		u.note("tournament.file.nested", name)
		return nil
	}
	reader, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		u.note("tournament.file.damaged", name)
		return nil
	}
	for _, entry := range reader.File {
		inner := entryName(entry.Name)
		if !Wanted(inner) || strings.HasSuffix(entry.Name, "/") {
			continue
		}
		inner = strings.TrimSuffix(name, path.Ext(name)) + "/" + inner
		limit := maxText
		if kindOf(inner) == archive {
			limit = MaxArchive + 1
		}
		content, err := u.read(entry, min(limit, u.room+1))
		if u.room -= len(content); u.room < 0 {
			return problem.New("tournament.file.large", MaxArchive>>20).In(name)
		}
		var cancelled *problem.Problem
		switch {
		case errors.As(err, &cancelled):
			return err
		case err != nil:
			u.note("tournament.file.damaged", inner)
		default:
			if err := u.take(inner, content, depth+1); err != nil {
				return err
			}
		}
	}
	return nil
}

// read unpacks up to limit bytes of an entry.
func (u *unpacker) read(entry *zip.File, limit int) ([]byte, error) {
	r, err := entry.Open()
	if err != nil {
		return nil, err
	}
	defer r.Close()
	var content bytes.Buffer
	for content.Len() < limit {
		if err := u.yield(); err != nil {
			return nil, problem.From(err)
		}
		if _, err := io.CopyN(&content, r, int64(min(limit-content.Len(), 64<<10))); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return content.Bytes(), err
		}
	}
	return content.Bytes(), nil
}

// codePage437 holds the letters from byte 0x80 on, in which Windows writes the names in a zip.
const codePage437 = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑ"

func entryName(name string) string {
	if !utf8.ValidString(name) {
		letters, decoded := []rune(codePage437), []rune(nil)
		for _, b := range []byte(name) {
			switch {
			case b < 0x80:
				decoded = append(decoded, rune(b))
			case int(b-0x80) < len(letters):
				decoded = append(decoded, letters[b-0x80])
			case b == 0xe1:
				decoded = append(decoded, 'ß')
			default:
				decoded = append(decoded, '_')
			}
		}
		name = string(decoded)
	}
	return cleanPath(name)
}

// cleanPath gives a path forward slashes, and joins the umlauts that macOS writes as two characters.
func cleanPath(name string) string {
	name = strings.ReplaceAll(name, `\`, "/")
	if strings.Contains(name, "\u0308") {
		name = strings.NewReplacer("a\u0308", "ä", "o\u0308", "ö", "u\u0308", "ü", "A\u0308", "Ä", "O\u0308", "Ö", "U\u0308", "Ü").Replace(name)
	}
	return path.Clean("/" + name)[1:]
}

// moodleMark ends the pupil's part of a name in Moodle's downloads, after their name and a number.
const moodleMark = "_assignsubmission_file"

// unflatten makes a folder of the prefix that Moodle puts before a file's name when it packs without folders.
func unflatten(name string) string {
	pupil, file, found := strings.Cut(path.Base(name), moodleMark+"_")
	if !found {
		return name
	}
	return path.Join(path.Dir(name), pupil+moodleMark, file)
}
