package browser

import (
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/engines/problem"
)

// File is a file that the user has picked or dropped, not yet read.
type File struct {
	Name string
	Path string // with the folders below the picked or dropped one; otherwise the name
	Size int64
	// Modified is in seconds since 1970.
	Modified int64
	js       app.Value
}

func fileOf(js app.Value, path string) File {
	name := js.Get("name").String()
	if path == "" {
		path = name
	}
	modified := int64(js.Get("lastModified").Float() / 1000)
	return File{Name: name, Path: path, Size: int64(js.Get("size").Float()), Modified: modified, js: js}
}

// Files returns the entries of a FileList.
func Files(list app.Value) []File {
	files := make([]File, list.Length())
	for i := range files {
		path := ""
		if relative := list.Index(i).Get("webkitRelativePath"); relative.Truthy() {
			path = relative.String()
		}
		files[i] = fileOf(list.Index(i), path)
	}
	return files
}

// Read fetches the file's bytes, or refuses it unread if it has more than limit of them.
func (f File) Read(limit int64, done func(data []byte, err error)) {
	if f.Size > limit {
		if limit >= 1<<20 {
			done(nil, problem.New("file.too-large-mb", limit>>20).In(f.Path))
		} else {
			done(nil, problem.New("file.too-large-kb", limit>>10).In(f.Path))
		}
		return
	}
	Await(f.js.Call("arrayBuffer"), func(buffer app.Value, err error) {
		if err != nil {
			done(nil, problem.New("file.unreadable", err).In(f.Path))
			return
		}
		done(Bytes(buffer), nil)
	})
}

// ReadAll reads files in order, each within limit, and stops at the first failure.
func ReadAll(files []File, limit int64, done func(contents [][]byte, err error)) {
	var contents [][]byte
	var next func()
	next = func() {
		if len(contents) == len(files) {
			done(contents, nil)
			return
		}
		files[len(contents)].Read(limit, func(data []byte, err error) {
			if err != nil {
				done(nil, err)
				return
			}
			contents = append(contents, data)
			next()
		})
	}
	next()
}

// OnDrop takes what is dropped on target: files, with those inside dropped
// folders, or else text. While files hover, the body has the class "dropping".
func OnDrop(target app.Value, dropped func(files []File, text string)) Stop {
	mark := func(on bool) { Document().Get("body").Get("classList").Call("toggle", "dropping", on) }
	stops := Stops{
		Listen(target, "dragover", func(e app.Event) {
			e.PreventDefault()
			mark(e.Get("dataTransfer").Get("types").Call("includes", "Files").Bool())
		}),
		Listen(target, "dragleave", func(app.Event) { mark(false) }),
		Listen(target, "drop", func(e app.Event) {
			mark(false)
			transfer := e.Get("dataTransfer")
			if transfer.Get("files").Length() > 0 {
				e.PreventDefault()
				collect(transfer, func(files []File) { dropped(files, "") })
			} else if !Busy(e) {
				e.PreventDefault()
				dropped(nil, transfer.Call("getData", "text/plain").String())
			}
		}),
		func() { mark(false) },
	}
	return stops.StopAll
}

// collect lists the files of a drop, walking its folders.
func collect(transfer app.Value, done func([]File)) {
	var files []File
	var entries []app.Value // still to visit
	items := transfer.Get("items")
	for i := range items.Length() {
		if entry := items.Index(i).Call("webkitGetAsEntry"); entry.Truthy() && entry.Get("isDirectory").Bool() {
			entries = append(entries, entry.Call("createReader"))
		} else if file := items.Index(i).Call("getAsFile"); file.Truthy() {
			files = append(files, fileOf(file, ""))
		}
	}
	var next func()
	next = func() {
		if len(entries) == 0 {
			done(files)
			return
		}
		entry := entries[0]
		entries = entries[1:]
		if entry.Get("isFile").Truthy() {
			ask(entry, "file", next, func(file app.Value) {
				files = append(files, fileOf(file, entry.Get("fullPath").String()[1:]))
			})
			return
		}
		ask(entry, "readEntries", next, func(batch app.Value) {
			for i := range batch.Length() {
				child := batch.Index(i)
				if child.Get("isDirectory").Bool() {
					child = child.Call("createReader")
				}
				entries = append(entries, child)
			}
			if batch.Length() > 0 { // a reader gives its entries in batches
				entries = append(entries, entry)
			}
		})
	}
	next()
}

// ask calls a method that takes a success and a failure callback, and then next either way.
func ask(object app.Value, method string, next func(), succeeded func(app.Value)) {
	promise := app.Window().Get("Promise").New(object.Get(method).Call("bind", object))
	Await(promise, func(value app.Value, err error) {
		if err == nil {
			succeeded(value)
		}
		next()
	})
}

// Download offers data to the user as a file.
func Download(name, mediaType string, data []byte) {
	urls := app.Window().Get("URL")
	url := urls.Call("createObjectURL", app.Window().Get("Blob").New([]any{Array(data)}, map[string]any{"type": mediaType}))
	anchor := Document().Call("createElement", "a")
	anchor.Set("href", url)
	anchor.Set("download", name)
	anchor.Call("click")
	After(time.Minute, func() { urls.Call("revokeObjectURL", url) }) // Safari asks first, and reads the URL only then
}

// ShareFile hands a file to the device's share sheet, or downloads it where
// the sheet takes no such files.
func ShareFile(name, mediaType string, data []byte) {
	navigator := app.Window().Get("navigator")
	file := app.Window().Get("File").New([]any{Array(data)}, name, map[string]any{"type": mediaType})
	parcel := map[string]any{"files": []any{file}}
	if !navigator.Get("canShare").Truthy() || !navigator.Call("canShare", parcel).Bool() {
		Download(name, mediaType, data)
		return
	}
	Await(navigator.Call("share", parcel), func(_ app.Value, err error) {
		if err != nil && !strings.HasPrefix(err.Error(), "AbortError") {
			Download(name, mediaType, data)
		}
	})
}
