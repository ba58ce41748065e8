package model

import (
	"encoding/json"

	"tickwerk/app/internal/store"
	"tickwerk/engines/problem"
	"tickwerk/wasm_exec/protocol"
)

const (
	searchFileName = "search.json"
	searchVersion  = 1
)

// searchFile is the one file of a stored search.
type searchFile struct {
	Version int                     `json:"version"`
	Plan    protocol.LifeSearchPlan `json:"plan"`
	Tally   protocol.LifeTally      `json:"tally"`
}

func writeSearch(r *store.Record, file searchFile) {
	file.Version = searchVersion
	data, _ := json.Marshal(file) // texts and numbers cannot fail
	r.Files = []store.File{{Name: searchFileName, Data: data}}
}

// readSearch returns as much of the plan as can be read, also with an error.
func readSearch(r *store.Record) (file searchFile, err error) {
	if json.Unmarshal(r.File(searchFileName), &file) != nil || file.Version != searchVersion || file.Tally.Soups < 0 {
		return file, problem.New("life.search.unreadable", r.Name)
	}
	return file, nil
}
