// Package archive reads the zips that users bring: backups, hand-ins and patterns.
//
// It gives each file the name that its owner saw, whichever system packed it,
// leaves out what that system added, bounds what is unpacked, and says why a
// zip cannot be read.
package archive

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"math"
	"strings"

	"tickwerk/engines/problem"
)

// The reasons why a zip, or a file in it, cannot be read.
const (
	NotZip    problem.Code = "archive.not-zip"
	CutShort  problem.Code = "archive.cut-short"
	Damaged   problem.Code = "archive.damaged"
	Encrypted problem.Code = "archive.encrypted"
	Method    problem.Code = "archive.method"    // compressed with something other than Deflate
	TooLarge  problem.Code = "archive.too-large" // its argument is the limit in MB
)

const (
	// The signatures of a file's header, with which a zip begins, and of the record with which it ends.
	fileSignature = "PK\x03\x04"
	endSignature  = "PK\x05\x06"
	endLength     = 22

	encryptedFlag = 1
	chunk         = 64 << 10 // bytes between two calls of Yield
)

// IsZip reports whether data begins like a zip.
func IsZip(data []byte) bool {
	return bytes.HasPrefix(data, []byte(fileSignature)) || bytes.HasPrefix(data, []byte(endSignature))
}

// Reader opens zips. Its limit covers all of them, so zips in zips cannot multiply it.
type Reader struct {
	Limit int          // how many bytes may be unpacked in all
	Yield func() error // if set, it is called while unpacking, and its error ends the work

	unpacked int
}

// File is a file in a zip. It is unpacked when it is read.
type File struct {
	Name     string // with its folders, as [CleanPath] writes them
	Modified int64  // in seconds since 1970

	entry  *zip.File
	reader *Reader
}

// Open lists the files of a zip in their order, without folders and without [IsLitter].
func (r *Reader) Open(data []byte) ([]File, error) {
	files, _, err := r.OpenWithFolders(data)
	return files, err
}

// OpenWithFolders is like [Reader.Open], and also returns the folders that the zip
// lists. That is the only way to learn of an empty one.
func (r *Reader) OpenWithFolders(data []byte) (files []File, folders []string, err error) {
	listing, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, nil, problem.New(whyUnreadable(data))
	}
	for _, entry := range listing.File {
		name := CleanPath(decodeName(entry.Name))
		switch {
		case name == "" || IsLitter(name):
		case strings.HasSuffix(entry.Name, "/") || strings.HasSuffix(entry.Name, `\`):
			folders = append(folders, name)
		default:
			files = append(files, File{Name: name, Modified: entry.Modified.Unix(), entry: entry, reader: r})
		}
	}
	return files, folders, nil
}

// whyUnreadable tells the causes apart by the two ends of the data.
func whyUnreadable(data []byte) problem.Code {
	// The last record is followed only by a comment of at most 64 KB. One further
	// up, or one that a file's header follows, belongs to a zip stored inside this one.
	tail := data[max(0, len(data)-endLength-math.MaxUint16):]
	end := bytes.LastIndex(tail, []byte(endSignature))
	hasEnd := end >= 0 && len(tail)-end >= endLength && !bytes.Contains(tail[end:], []byte(fileSignature))
	switch {
	case hasEnd:
		return Damaged
	case IsZip(data):
		return CutShort
	}
	return NotZip
}

// Size returns the number of bytes that the file has when it is unpacked.
func (f File) Size() int64 { return int64(min(f.entry.UncompressedSize64, math.MaxInt64)) }

// Read unpacks the file. Its errors are problems in the file of that name, or what Yield returned.
func (f File) Read() ([]byte, error) { return f.ReadStart(math.MaxInt) }

// ReadStart unpacks no more than the first n bytes of the file.
func (f File) ReadStart(n int) ([]byte, error) {
	// Package zip fails on more data than the header states, so the size can be trusted.
	size := min(f.Size(), int64(n))
	switch r := f.reader; {
	case f.entry.Flags&encryptedFlag != 0:
		return nil, problem.New(Encrypted).In(f.Name)
	case size > int64(r.Limit-r.unpacked):
		return nil, problem.New(TooLarge, r.Limit>>20).In(f.Name)
	}
	content, err := f.entry.Open()
	if errors.Is(err, zip.ErrAlgorithm) {
		return nil, problem.New(Method).In(f.Name)
	} else if err != nil {
		return nil, problem.New(Damaged).In(f.Name)
	}
	defer content.Close()
	f.reader.unpacked += int(size)
	return f.unpack(content, int(size))
}

func (f File) unpack(content io.Reader, size int) ([]byte, error) {
	data := make([]byte, size)
	for at := 0; at < size; at += chunk {
		if yield := f.reader.Yield; yield != nil {
			if err := yield(); err != nil {
				return nil, err
			}
		}
		if _, err := io.ReadFull(content, data[at:min(size, at+chunk)]); err != nil {
			return nil, problem.New(Damaged).In(f.Name)
		}
	}
	// The checksum is compared only when the end is read.
	if int64(size) == f.Size() {
		if _, err := io.ReadFull(content, make([]byte, 1)); !errors.Is(err, io.EOF) {
			return nil, problem.New(Damaged).In(f.Name)
		}
	}
	return data, nil
}
