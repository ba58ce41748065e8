package store

import (
	"encoding/json"
	"hash/crc32"
	"hash/fnv"
	"strconv"
)

// format is the version of stored records and backups. Raise it when the meaning
// of anything in a Record changes, including what a model puts in its files and
// notes, so that an older release leaves such records alone. Records of earlier
// formats are handed out as they are, and each model reads its own old forms.
const format = 2

// Row is a record as it lies in the database.
type Row struct {
	// These three are for the database to find the row by. It need not give them back.
	ID    string `json:"-"`
	Kind  Kind   `json:"-"`
	Saved int64  `json:"-"`

	Format   int      `json:"format"`
	Revision string   `json:"revision"`
	Head     string   `json:"head"` // the record as JSON
	Files    [][]byte `json:"files"`
	Checksum uint32   `json:"checksum"`
}

func checksum(head string, files [][]byte) uint32 {
	sum := crc32.ChecksumIEEE([]byte(head))
	for _, data := range files {
		sum = crc32.Update(sum, crc32.IEEETable, data)
	}
	return sum
}

// revisionOf follows from a record's name and content alone. So writing the same
// work twice, as a tab and its journal may, is no conflict, and neither is a
// stay in the waste basket.
func revisionOf(r *Record) string {
	described, _ := json.Marshal(Record{Kind: r.Kind, Name: r.Name, Notes: r.Notes, Files: r.Files}) // strings always encode
	for _, file := range r.Files {
		described = strconv.AppendUint(append(described, ' '), uint64(crc32.ChecksumIEEE(file.Data)), 36)
	}
	hash := fnv.New64a()
	_, _ = hash.Write(described) // a hash never fails
	return strconv.FormatUint(hash.Sum64(), 36)
}

func encode(r *Record, revision string) Row {
	head, _ := json.Marshal(r) // strings and numbers always encode
	row := Row{ID: r.ID, Kind: r.Kind, Saved: r.Saved, Format: format, Revision: revision, Head: string(head)}
	for _, file := range r.Files {
		row.Files = append(row.Files, file.Data)
	}
	row.Checksum = checksum(row.Head, row.Files)
	return row
}

// decode returns nil for a row that is damaged or from a newer release.
func decode(row Row) *Record {
	if row.Format < 1 || row.Format > format || row.Checksum != checksum(row.Head, row.Files) {
		return nil
	}
	r := &Record{Notes: map[string]string{}, revision: row.Revision}
	if json.Unmarshal([]byte(row.Head), r) != nil || len(r.Files) != len(row.Files) {
		return nil
	}
	for i, data := range row.Files {
		r.Files[i].Data = data
	}
	return r
}
