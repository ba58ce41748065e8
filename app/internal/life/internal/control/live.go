package control

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// Live is an element that changes in every frame. It is written to without a
// render, and go-app leaves alone the text and attributes that it does not know of.
type Live struct {
	Element app.Value
	written map[string]string
}

// NewLive returns the element with an id, which must stay in the page for as long as it is used.
// If the page has no such element, writing does nothing.
func NewLive(id string) *Live {
	return &Live{Element: app.Window().GetElementByID(id), written: map[string]string{}}
}

// SetText sets the element's text.
func (l *Live) SetText(text string) {
	if l.changes("", text) {
		l.Element.Set("textContent", text)
	}
}

// SetAttribute sets an attribute.
func (l *Live) SetAttribute(name, value string) {
	if l.changes(name, value) {
		l.Element.Call("setAttribute", name, value)
	}
}

func (l *Live) changes(name, value string) bool {
	old, written := l.written[name]
	l.written[name] = value
	return (!written || old != value) && l.Element.Truthy()
}
