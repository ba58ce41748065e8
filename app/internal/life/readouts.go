package life

import (
	"math/big"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/life/internal/notation"
	"tickwerk/wasm_exec/protocol"
)

// write sets an attribute of one of the screen's elements, or for "" its text,
// without a render. go-app knows of neither, and so leaves them alone.
func (t *session) write(handle, attribute, value string) {
	key := handle + " " + attribute
	if old, written := t.frames.written[key]; written && old == value {
		return
	}
	if t.frames.written == nil {
		t.frames.written = map[string]string{}
	}
	t.frames.written[key] = value
	if attribute == "" {
		t.element(handle).Set("textContent", value)
	} else {
		t.element(handle).Call("setAttribute", attribute, value)
	}
}

// figure writes a number of any size so that it can be taken in at a glance.
func figure(n *big.Int) string {
	decimal, power := notation.Rounded(n, 12)
	return i18n.Number(decimal) + power
}

func (t *session) readout(label, handle string) app.UI {
	return app.Div().Class("readout").Body(
		app.Span().Class("field-label").Text(label),
		app.Span().Class("readout-value").DataSet("testid", handle),
	)
}

func (t *session) writeMoment() {
	number := func(handle string, n *big.Int) {
		exact := n.String()
		t.write(handle, "data-value", exact)
		t.write(handle, "title", i18n.Number(exact))
		t.write(handle, "", figure(n))
	}
	number("life-generation", t.moment.Generation)
	number("life-population", t.moment.Population)
	t.writeTimeline()
}

func (t *session) writeFate(fate *protocol.LifeFate) {
	place, sentence, verdict := "", "", ""
	if fate != nil {
		place, sentence = describeFate(*fate)
		verdict = strings.TrimPrefix(string(fate.Verdict), "life.fate.")
	}
	t.write("life-cell", "", place)
	t.write("life-fate", "", sentence)
	t.write("life-fate", "data-value", verdict)
	t.write("life-lesson", "data-verdict", verdict)
}

func describeFate(fate protocol.LifeFate) (place, sentence string) {
	state := i18n.T("life.cell.dead")
	if fate.State == 1 {
		state = i18n.T("life.cell.alive")
	} else if fate.State > 1 {
		state = i18n.T("life.cell.dying", strconv.Itoa(int(fate.State)))
	}
	return i18n.T("life.cell.place", figure(fate.Cell.X), figure(fate.Cell.Y), state), i18n.T(string(fate.Verdict), fate.Alive)
}

// announce has screen readers say where the board stands. It is only ever
// called after something that the visitor did, so a run says nothing.
func (t *session) announce() {
	t.frames.announce = true
	t.repaint()
}

func (t *session) writeAnnouncement(fate *protocol.LifeFate) {
	if !t.frames.announce || t.frames.due {
		return // a later picture is on its way
	}
	t.frames.announce = false
	text := i18n.T("life.board.summary", figure(t.moment.Generation), figure(t.moment.Population))
	if fate != nil && t.hand.cursor != nil {
		place, sentence := describeFate(*fate)
		text = place + ". " + sentence + " " + text
	}
	t.write("life-summary", "", text)
}
