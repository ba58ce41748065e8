// Package share shows a link so that the user can pass it on: to copy, for the
// device's share sheet, or as a QR code for a class.
//
// There is one card for the whole page, which the shell renders. It is not
// modal: the exhibit behind it goes on, and using the exhibit closes it.
package share

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/browser"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/link"
	"tickwerk/app/internal/page"
	"tickwerk/app/internal/widget"
)

// longLink is the length from which some chat programs cut a link off.
const longLink = 2000

// Offer is what is being shared.
type Offer struct {
	Link     link.Link
	Text     string // says what the link holds
	SaveFile func() // downloads the same as a file, for when the link is long; may be nil
	// Others are further ways to publish it, which the card keeps folded.
	Others []widget.Button
}

var show = func(*Offer) {}

// Show opens the card.
func Show(offer Offer) { show(&offer) }

// Hide closes the card.
func Hide() { show(nil) }

// Card is the component that Show opens.
type Card struct {
	app.Compo
	offer    *Offer
	address  string
	code     qrCode
	enlarged bool
	copied   bool
	opener   app.Value
	stops    browser.Stops
}

// OnMount makes this the card that Show opens.
func (c *Card) OnMount(ctx app.Context) {
	show = func(offer *Offer) {
		c.stops.StopAll()
		c.offer, c.address, c.code, c.copied, c.enlarged = offer, "", qrCode{}, false, false
		if offer != nil {
			c.open(ctx)
		}
		ctx.Update()
	}
}

func (c *Card) open(ctx app.Context) {
	c.address = browser.Address(c.offer.Link)
	c.code = encodeQR(c.address)
	c.opener = browser.Document().Get("activeElement")
	leave := func(e app.Event) {
		if !c.JSValue().Call("contains", e.Get("target")).Bool() {
			Hide()
		}
	}
	c.stops.Add(
		browser.Listen(browser.Document(), "pointerdown", leave),
		browser.Listen(browser.Document(), "focusin", leave),
		browser.Listen(c.JSValue(), "keydown", func(e app.Event) {
			if e.Get("key").String() == "Escape" && !c.enlarged {
				c.close()
			}
		}),
	)
	ctx.Dispatch(func(ctx app.Context) { ctx.Defer(func(app.Context) { browser.Focus("share-copy") }) })
}

func (c *Card) close() {
	Hide()
	if c.opener.Truthy() {
		c.opener.Call("focus")
	}
}

// Render shows the link, the ways to pass it on, and its QR code.
func (c *Card) Render() app.UI {
	offer := c.offer
	card := app.Div().Class("share stack").Role("dialog").Aria("label", i18n.T("share.title")).Hidden(offer == nil)
	if offer == nil {
		return card
	}
	return card.Body(
		app.Div().Class("dialog-head").Body(
			app.H2().Text(i18n.T("share.title")),
			widget.Button{Label: i18n.T("widget.close"), Icon: "close", IconOnly: true, Quiet: true, OnClick: c.close}.UI(),
		),
		widget.Note(offer.Text),
		widget.TextInput(c.address).ReadOnly(true).Aria("label", i18n.T("share.link")).DataSet("testid", "share-link").
			OnFocus(func(_ app.Context, e app.Event) { e.Get("target").Call("select") }),
		c.buttons(offer),
		widget.Slot(len(c.address) >= longLink, func() app.UI {
			return app.P().Class("callout").DataSet("testid", "share-long").Text(i18n.T("share.long", len(c.address)))
		}),
		c.smallCode(),
		widget.Slot(len(offer.Others) > 0, func() app.UI { return others(offer.Others) }),
		widget.Slot(c.enlarged, func() app.UI {
			return widget.Dialog{
				Title: i18n.T("share.scan"), Wide: true, Body: []app.UI{c.code.render().Class("large")},
				OnClose: func() { c.enlarged = false },
			}.UI()
		}),
	)
}

func (c *Card) buttons(offer *Offer) app.UI {
	copyButton := widget.Button{Label: i18n.T("share.copy"), Icon: "copy", Primary: true, TestID: "share-copy", OnClick: c.copy}
	if c.copied {
		copyButton.Label, copyButton.Icon = i18n.T("share.copied"), "check"
	}
	return widget.Row(
		copyButton.UI().ID("share-copy").Aria("live", "polite"),
		app.If(browser.HasShareSheet(), func() app.UI {
			send := func() { browser.ShareAddress(c.address) }
			return widget.Button{Label: i18n.T("share.send"), Icon: "share", TestID: "share-send", OnClick: send}.UI()
		}),
		app.If(offer.SaveFile != nil, func() app.UI {
			return widget.Button{Label: i18n.T("share.file"), Icon: "download", TestID: "share-file", OnClick: offer.SaveFile}.UI()
		}),
	)
}

func others(ways []widget.Button) app.UI {
	buttons := make([]app.UI, len(ways))
	for i, way := range ways {
		buttons[i] = way.UI()
	}
	return app.Details().Class("more").Body(app.Summary().DataSet("testid", "share-others").Text(i18n.T("share.others")), widget.Row(buttons...))
}

func (c *Card) copy() {
	c.copied = true
	browser.Copy(c.address, func(err error) {
		if err != nil {
			c.copied = false
			page.Tab().Notices.Tell(i18n.T("share.copy-failed"))
		}
	})
}

func (c *Card) smallCode() app.UI {
	if c.code.size == 0 {
		return widget.Note(i18n.T("share.no-code"))
	}
	return app.Div().Class("share-code").Body(
		c.code.render(),
		widget.Button{Label: i18n.T("share.enlarge"), Icon: "fullscreen", TestID: "share-enlarge", OnClick: func() { c.enlarged = true }}.UI(),
	)
}
