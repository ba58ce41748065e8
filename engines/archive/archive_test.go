package archive

import (
	"archive/zip"
	"bytes"
	"errors"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tickwerk/engines/problem"
)

const content = "the same words in every file"

// zipOf stores the content, uncompressed, under each name.
func zipOf(names ...string) []byte {
	var b bytes.Buffer
	w := zip.NewWriter(&b)
	for _, name := range names {
		file, _ := w.CreateHeader(&zip.FileHeader{Name: name, NonUTF8: true})
		_, _ = file.Write([]byte(content))
	}
	_ = w.Close()
	return b.Bytes()
}

func zipWithHeader(header zip.FileHeader) []byte {
	var b bytes.Buffer
	w := zip.NewWriter(&b)
	file, _ := w.CreateRaw(&header)
	_, _ = file.Write([]byte(content))
	_ = w.Close()
	return b.Bytes()
}

// readAll returns the contents of all files, or the first error.
func readAll(r *Reader, data []byte) (contents []string, err error) {
	files, err := r.Open(data)
	for _, file := range files {
		data, err := file.Read()
		if err != nil {
			return nil, err
		}
		contents = append(contents, string(data))
	}
	return contents, err
}

func TestNamesAreThoseThatTheOwnerSaw(t *testing.T) {
	files, folders, err := new(Reader).OpenWithFolders(zipOf(
		"Gr\x81n/Wei\xe1.java", `Grün\Rot\a.java`, "../../up.java", "/root.java", ".hidden",
		"empty/", `empty too\`, "__MACOSX/", "__MACOSX/Grün/._a.java", "Grün/.DS_Store", "Grün/Thumbs.db", "~$essay.docx"))
	var names []string
	for _, file := range files {
		names = append(names, file.Name)
	}
	want := []string{"Grün/Weiß.java", "Grün/Rot/a.java", "up.java", "root.java", ".hidden"}
	if err != nil || !slices.Equal(names, want) || !slices.Equal(folders, []string{"empty", "empty too"}) {
		t.Errorf("got %q in %q, %v", names, folders, err)
	}
}

func TestEachCauseIsNamed(t *testing.T) {
	good := zipOf("a", "b")
	for name, c := range map[string]struct {
		data []byte
		want problem.Code
	}{
		"nothing":          {nil, NotZip},
		"text":             {[]byte("PK is no zip"), NotZip},
		"half":             {good[:len(good)/2], CutShort},
		"a byte is gone":   {good[:len(good)-1], CutShort},
		"broken directory": {bytes.ReplaceAll(good, []byte("PK\x01\x02"), []byte("PK??")), Damaged},
		"changed content":  {bytes.Replace(good, []byte("same"), []byte("sane"), 1), Damaged},
		"password":         {zipWithHeader(zip.FileHeader{Name: "a", Flags: 1, Method: 99}), Encrypted},
		"LZMA":             {zipWithHeader(zip.FileHeader{Name: "a", Method: 14}), Method},
		"huge":             {zipWithHeader(zip.FileHeader{Name: "a", UncompressedSize64: 1 << 63}), TooLarge},
		"understated size": {zipWithHeader(zip.FileHeader{Name: "a", CompressedSize64: 20, UncompressedSize64: 2}), Damaged},
	} {
		if _, err := readAll(&Reader{Limit: 1 << 20}, c.data); !errors.Is(err, problem.New(c.want)) {
			t.Errorf("%s: got %v, want %s", name, err, c.want)
		}
	}
}

func TestTheLimitCoversAllZipsOfAReader(t *testing.T) {
	r := &Reader{Limit: 2*len(content) + 3}
	if _, err := readAll(r, zipOf("a", "b")); err != nil {
		t.Fatal(err)
	}
	files, _ := r.Open(zipOf("c"))
	if _, err := files[0].Read(); !errors.Is(err, problem.New(TooLarge)) || problem.From(err).File != "c" {
		t.Errorf("reading beyond the limit gives %v", err)
	}
	if start, err := files[0].ReadStart(3); err != nil || string(start) != "the" {
		t.Errorf("the start is %q, %v", start, err)
	}
}

func TestYieldEndsTheWork(t *testing.T) {
	cancelled := errors.New("cancelled")
	if _, err := readAll(&Reader{Limit: 100, Yield: func() error { return cancelled }}, zipOf("a")); !errors.Is(err, cancelled) {
		t.Errorf("got %v", err)
	}
}

func TestAChangedByteNeverGivesOtherContent(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		data := zipOf("a", "b")
		data[rapid.IntRange(0, len(data)-1).Draw(t, "at")] ^= rapid.Byte().Draw(t, "bits")
		contents, err := readAll(&Reader{Limit: 1 << 20}, data)
		if err != nil && !strings.HasPrefix(string(problem.From(err).Code), "archive.") {
			t.Fatalf("got %v", err)
		}
		if slices.ContainsFunc(contents, func(got string) bool { return got != content }) {
			t.Fatalf("got %q", contents)
		}
	})
}
