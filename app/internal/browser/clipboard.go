package browser

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// Browsers open the clipboard only to a call that is made while they handle a
// click or a key. So call the functions of this file from such a handler, and
// never from a timer or a worker's answer.

// Copy puts text on the clipboard. done may be nil.
func Copy(text string, done func(error)) {
	callClipboard(func(_ app.Value, err error) {
		if done != nil {
			done(err)
		}
	}, "writeText", text)
}

// CopyLater claims the clipboard for a text that is still being made. Call
// supply exactly once, with the text or with the reason why there is none,
// which leaves the clipboard as it was. After that, done gets the outcome.
func CopyLater(done func(error)) (supply func(text string, err error)) {
	item := app.Window().Get("ClipboardItem")
	if !item.Truthy() { // Firefox before 127, which accepts writeText for some seconds after a gesture
		return func(text string, err error) {
			if err != nil {
				done(err)
				return
			}
			Copy(text, done)
		}
	}
	var outcome error
	waitingFor := 2 // the text and the browser's answer, in either order
	arrived := func() {
		if waitingFor--; waitingFor == 0 {
			done(outcome)
		}
	}
	promise, resolve, reject := newPromise()
	Await(promise, func(app.Value, error) {}) // a rejection that nobody handles would count as a crash
	callClipboard(func(_ app.Value, err error) {
		if outcome == nil {
			outcome = err
		}
		arrived()
	}, "write", []any{item.New(map[string]any{"text/plain": promise})})
	return func(text string, err error) {
		if err != nil {
			outcome = err
			reject.Invoke(err.Error())
		} else {
			resolve.Invoke(app.Window().Get("Blob").New([]any{text}, map[string]any{"type": "text/plain"}))
		}
		arrived()
	}
}

// Paste reads text from the clipboard, if the user allows it.
func Paste(done func(text string, err error)) {
	callClipboard(func(text app.Value, err error) {
		if err != nil {
			done("", err)
			return
		}
		done(text.String(), nil)
	}, "readText")
}

// callClipboard also copes with a page that has no clipboard, because it did not come over HTTPS.
func callClipboard(done func(app.Value, error), method string, args ...any) {
	if err := Try(func() { Await(app.Window().Get("navigator").Get("clipboard").Call(method, args...), done) }); err != nil {
		done(app.Undefined(), err)
	}
}

func newPromise() (promise, resolve, reject app.Value) {
	executor := app.FuncOf(func(_ app.Value, args []app.Value) any {
		resolve, reject = args[0], args[1]
		return nil
	})
	defer executor.Release()
	promise = app.Window().Get("Promise").New(executor)
	return promise, resolve, reject
}
