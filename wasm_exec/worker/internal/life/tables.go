package life

import (
	"strings"

	"tickwerk/engines/life"
	"tickwerk/wasm_exec/protocol"
	"tickwerk/wasm_exec/worker/internal/host"
)

// tables finds the rule tables that are only named. A pattern, a link and a
// stored board carry their own, so two tables of one name never mix.
type tables struct {
	board *board
	kept  []protocol.LifeNamedFile // the user's, the newest first
}

func (t *tables) set(_ *host.Job, all protocol.LifeTables) (protocol.None, error) {
	t.kept = all.Tables
	return protocol.None{}, nil
}

// source returns the text of the user's newest table of a name.
func (t *tables) source(name string) ([]byte, bool) {
	for _, file := range t.kept {
		if strings.EqualFold(file.Name, name) {
			return file.Data, true
		}
	}
	return nil, false
}

// parseRule reads a rule. The name of the board's own table means that very table.
func (t *tables) parseRule(text string, yield func() error) (life.Rule, error) {
	name, _, _ := strings.Cut(text, ":")
	name = strings.TrimSpace(name)
	if table, has := t.board.rule().Table(); has && strings.EqualFold(table.Name(), name) {
		return life.ParseRule(text, table)
	}
	source, kept := t.source(name)
	if !kept {
		return life.ParseRule(text)
	}
	table, err := life.ReadTable(source, yield)
	if err != nil {
		return life.Rule{}, err
	}
	return life.ParseRule(text, table)
}
