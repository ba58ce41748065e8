package life

import (
	"tickwerk/app/internal/browser"
	"tickwerk/app/internal/page"
)

// restoringKey is in localStorage, which unlike the store is written before a call returns.
const restoringKey = "tickwerk:life:restoring"

// device implements model.Device.
type device struct{}

func (device) Touch() bool { return browser.Touch() }

func (device) ReducedMotion() bool { return browser.ReducedMotion() }

func (device) Hidden() bool { return browser.Hidden() }

func (device) Restoring() string { return localStorage("getItem", restoringKey) }

func (device) SetRestoring(id string) {
	if id == "" {
		localStorage("removeItem", restoringKey)
	} else {
		localStorage("setItem", restoringKey, id)
	}
}

// localStorage calls a method. Where that is forbidden, no board is stored either.
func localStorage(method string, args ...any) (result string) {
	if page.Embedded() {
		return ""
	}
	_ = browser.Try(func() { result = browser.Loader().Call("localStorage").Call(method, args...).String() })
	return result
}
