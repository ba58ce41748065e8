package page

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/browser"
	"tickwerk/app/internal/store"
)

// Scan implements store.Database.
func (d *indexedDB) Scan(kind store.Kind, visit func(store.Row) bool, done func(error)) {
	early := browser.Loader().Call("takeEarlyRows", string(kind))
	if !early.Truthy() {
		d.scan(kind, visit, done)
		return
	}
	d.connect(func(err error) {
		if err != nil {
			done(err)
			return
		}
		browser.Await(early, func(rows app.Value, err error) {
			if err != nil || !rows.Truthy() {
				d.scan(kind, visit, done)
				return
			}
			for i := rows.Length() - 1; i >= 0; i-- {
				if !visit(rowOf(rows.Index(i))) {
					break
				}
			}
			done(nil)
		})
	})
}

func (d *indexedDB) scan(kind store.Kind, visit func(store.Row) bool, done func(error)) {
	d.transact("readonly", func(t table) {
		var request app.Value
		if kind == "" {
			request = t.js.Call("openCursor")
		} else {
			bounds := app.Window().Get("IDBKeyRange").Call("bound", []any{string(kind)}, []any{string(kind), []any{}})
			request = t.js.Call("index", byKind).Call("openCursor", bounds, "prev")
		}
		var step func(app.Value)
		step = func(cursor app.Value) {
			if cursor.Truthy() && visit(rowOf(cursor.Get("value"))) {
				t.then(request, step)
				cursor.Call("continue")
			}
		}
		t.then(request, step)
	}, done)
}

// Update implements store.Database.
func (d *indexedDB) Update(ids []string, change func(store.Transaction), done func(error)) {
	d.transact("readwrite", func(t table) {
		u := update{table: t, stored: map[string]app.Value{}}
		waiting := len(ids)
		for _, id := range ids {
			t.then(t.js.Call("get", id), func(value app.Value) {
				u.stored[id] = value
				if waiting--; waiting == 0 {
					change(u)
				}
			})
		}
		if len(ids) == 0 {
			change(u)
		}
	}, done)
}

// Clear implements store.Database.
func (d *indexedDB) Clear(done func(error)) {
	d.transact("readwrite", func(t table) { t.js.Call("clear") }, func(err error) {
		if d.connection == nil { // with no database at all, nothing was ever stored
			err = nil
		}
		done(err)
	})
}

// Persist implements store.Database. Not every browser can, and the backup reminder covers a refusal.
func (*indexedDB) Persist() {
	_ = browser.Try(func() {
		browser.Await(app.Window().Get("navigator").Get("storage").Call("persist"), func(app.Value, error) {})
	})
}

// update is a store.Transaction. The values stay in JavaScript until their files are asked for.
type update struct {
	table  table
	stored map[string]app.Value
}

func (u update) Revision(id string) (revision string, exists bool) {
	value := u.stored[id]
	if value.Type() == app.TypeObject {
		revision = value.Get("revision").String()
	}
	return revision, value.Truthy()
}

func (u update) Get(id string) store.Row { return rowOf(u.stored[id]) }

func (u update) Delete(id string) { u.table.js.Call("delete", id) }

func (u update) Put(row store.Row) {
	files := make([]any, len(row.Files))
	for i, data := range row.Files {
		files[i] = browser.Array(data)
	}
	u.table.js.Call("put", map[string]any{
		"format": row.Format, "kind": string(row.Kind), "saved": row.Saved,
		"revision": row.Revision, "head": row.Head, "files": files, "checksum": row.Checksum,
	}, row.ID)
}

// rowOf reads as much of a stored value as has the right shape; the store rejects the rest.
func rowOf(value app.Value) (row store.Row) {
	_ = browser.Try(func() {
		row.Format = value.Get("format").Int()
		row.Revision, row.Head = value.Get("revision").String(), value.Get("head").String()
		files := value.Get("files")
		for i := range files.Length() {
			row.Files = append(row.Files, browser.Bytes(files.Index(i)))
		}
		row.Checksum = uint32(value.Get("checksum").Float())
	})
	return row
}
