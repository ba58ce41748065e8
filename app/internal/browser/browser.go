// Package browser wraps the browser's APIs that go-app leaves out: events,
// frames, timers, files, the clipboard and the address bar.
//
// Callbacks run straight from the browser's event loop. The page has one
// thread and Go does not preempt there, so a callback may change a component's
// fields and then call Context.Update. It must never block.
package browser

import (
	"errors"
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Document returns the DOM's document.
func Document() app.Value { return app.Window().Get("document") }

// Loader returns the object through which boot.js serves the page.
func Loader() app.Value { return app.Window().Get("tickwerk") }

// Asset returns the address of one of this build's files, such as "editor.js".
func Asset(name string) string { return Loader().Get("assets").String() + name }

// Import loads one of this build's ES modules.
func Import(name string, done func(module app.Value, err error)) {
	Await(Loader().Call("load", name), done)
}

// Fetch reads one of this build's text files.
func Fetch(name string, done func(text string, err error)) {
	Await(Loader().Call("text", name), func(text app.Value, err error) { done(text.String(), err) })
}

// Await calls done once a promise has settled.
func Await(promise app.Value, done func(app.Value, error)) {
	var fulfilled, rejected app.Func
	settle := func(value app.Value, err error) {
		fulfilled.Release()
		rejected.Release()
		done(value, err)
	}
	fulfilled = callback(func(value app.Value) { settle(value, nil) })
	rejected = callback(func(reason app.Value) { settle(app.Undefined(), ErrorOf(reason)) })
	promise.Call("then", fulfilled, rejected)
}

// ErrorOf turns a thrown JavaScript value into an error.
func ErrorOf(thrown app.Value) error {
	return errors.New(app.Window().Call("String", thrown).String())
}

// Try runs f and returns what a JavaScript call in it threw, which would
// otherwise end the program.
func Try(f func()) (err error) {
	defer func() {
		if thrown := recover(); thrown != nil {
			err = fmt.Errorf("%v", thrown)
		}
	}()
	f()
	return nil
}

// callback wraps a function of one argument. The caller releases it.
func callback(f func(app.Value)) app.Func {
	return app.FuncOf(func(_ app.Value, args []app.Value) any {
		if len(args) == 0 {
			f(app.Undefined())
		} else {
			f(args[0])
		}
		return nil
	})
}

// Bytes copies an ArrayBuffer or a Uint8Array into Go.
func Bytes(buffer app.Value) []byte {
	if array := app.Window().Get("Uint8Array"); !buffer.InstanceOf(array) {
		buffer = array.New(buffer)
	}
	data := make([]byte, buffer.Length())
	app.CopyBytesToGo(data, buffer)
	return data
}

// Array copies data into a new Uint8Array.
func Array(data []byte) app.Value {
	array := app.Window().Get("Uint8Array").New(len(data))
	app.CopyBytesToJS(array, data)
	return array
}

// Matches reports whether a CSS media query holds.
func Matches(query string) bool {
	return app.Window().Call("matchMedia", query).Get("matches").Truthy()
}

// ReducedMotion reports whether the user has asked for less motion.
func ReducedMotion() bool { return Matches("(prefers-reduced-motion: reduce)") }

// Touch reports whether the main pointer is a finger, as on phones and tablets.
func Touch() bool { return Matches("(pointer: coarse)") }

// Hidden reports whether the tab is out of sight.
func Hidden() bool { return Document().Get("hidden").Truthy() }

// Focus moves the keyboard focus to the element with an id, if there is one.
func Focus(id string) {
	if element := app.Window().GetElementByID(id); element.Truthy() {
		element.Call("focus")
	}
}
