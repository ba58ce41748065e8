package model

import (
	"bytes"
	"slices"
	"strings"

	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/notice"
	"tickwerk/app/internal/store"
	"tickwerk/app/internal/worker"
	"tickwerk/wasm_exec/protocol"
)

// ruleNote holds the name that patterns call a table by. It stays when the user renames the record.
const ruleNote = "rule"

// Tables keeps the user's rule tables in the store, and tells the worker of them.
//
// A board carries its own table. These are for patterns that only name theirs,
// and of two tables with one name they get the one that was opened last.
type Tables struct {
	m       *Model
	records []*store.Record // the newest first
	loading int
	loaded  []func() // to call once loading has ended
	retry   func()   // the request that was refused for want of a table, or nil
}

// load reads the tables again, since My things or another tab may have changed them.
func (t *Tables) load() {
	t.loading++
	t.m.tab.Store.Load(store.Rule, func(records []*store.Record) {
		records = slices.DeleteFunc(records, func(r *store.Record) bool { return len(r.Files) == 0 })
		if !slices.Equal(records, t.records) {
			t.records = records
			t.send()
		}
		if t.loading--; t.loading == 0 {
			waiting := t.loaded
			t.loaded = nil
			for _, then := range waiting {
				then()
			}
		}
	})
}

// afterLoading calls then once the worker has been told of the stored tables.
func (t *Tables) afterLoading(then func()) {
	if t.loading == 0 {
		then()
	} else {
		t.loaded = append(t.loaded, then)
	}
}

func (t *Tables) send() {
	if !t.m.engine.Running() {
		return // starting it sends them
	}
	var tables protocol.LifeTables
	for _, record := range t.records {
		tables.Tables = append(tables.Tables, protocol.LifeNamedFile{Name: record.Notes[ruleNote], Data: record.Files[0].Data})
	}
	worker.Do(t.m.engine, protocol.LifeSetTables, tables, nil)
	t.m.render()
}

func (t *Tables) names() (names []string) {
	for _, record := range t.records {
		names = append(names, record.Notes[ruleNote])
	}
	return names
}

// keep stores tables that came with a pattern. One that is there already becomes the newest.
func (t *Tables) keep(tables []protocol.LifeNamedFile) {
	for _, table := range tables {
		record := store.New(store.Rule, table.Name)
		record.Notes[ruleNote] = table.Name
		record.Files = []store.File{{Name: store.FileName(table.Name) + ".rule", Data: table.Data}}
		same := func(r *store.Record) bool {
			return r.Notes[ruleNote] == table.Name && bytes.Equal(r.Files[0].Data, table.Data)
		}
		if i := slices.IndexFunc(t.records, same); i >= 0 {
			record = t.records[i]
		}
		t.prefer(record)
	}
	if len(tables) > 0 {
		t.send()
	}
}

// prefer makes a table the one that its name stands for.
func (t *Tables) prefer(record *store.Record) {
	if i := slices.Index(t.names(), record.Notes[ruleNote]); i >= 0 && t.records[i] == record {
		return
	}
	t.records = slices.Insert(slices.DeleteFunc(t.records, func(r *store.Record) bool { return r.ID == record.ID }), 0, record)
	t.m.tab.Store.Save(record)
}

// offer keeps tables that came without a pattern, and goes on with whatever was waiting for one.
func (t *Tables) offer(tables []protocol.LifeNamedFile) {
	if len(tables) == 0 {
		return
	}
	t.keep(tables)
	if retry := t.retry; retry != nil {
		t.m.accepted()
		retry()
		return
	}
	names := make([]string, len(tables))
	for i, table := range tables {
		names[i] = table.Name
	}
	t.m.tab.Notices.Tell(i18n.T("life.tables.kept", len(names), strings.Join(names, ", ")), notice.Action{
		Label: i18n.T("life.tables.use", names[0]), TestID: "life-use-table",
		Do: func() { t.m.Opener.openNew(protocol.LifeSource{Rule: names[0]}) },
	})
}

// sourceOf returns an empty board under a stored table.
func (t *Tables) sourceOf(record *store.Record) protocol.LifeSource {
	t.prefer(record)
	t.send()
	return protocol.LifeSource{Rule: record.Notes[ruleNote]}
}

func (t *Tables) waitFor(retry func()) { t.retry = retry }

func (t *Tables) stopWaiting() { t.retry = nil }
