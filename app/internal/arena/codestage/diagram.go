package codestage

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/arena/model"
	"tickwerk/app/internal/arena/view"
	"tickwerk/app/internal/browser"
	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/widget"
	"tickwerk/engines/arena/diagram"
	"tickwerk/engines/problem"
)

func diagramPane(v *view.View, kind model.DiagramKind) app.UI {
	g, title, remark := v.Diagrams, i18n.T("arena.diagram."+string(kind)), ""
	if g.Drawing != nil && len(g.Drawing.Boxes) == 0 {
		remark = i18n.T("arena.diagram.no-" + string(kind))
	} else if g.Drawing != nil && g.Drawing.Omitted > 0 {
		remark = i18n.T("arena.diagram.omitted", g.Drawing.Omitted)
	}
	return app.Section().Class("arena-pane arena-diagram", widget.When(g.IsFitted, "fitted")).Aria("label", title).Body(
		heading(title,
			widget.Note(remark),
			widget.Button{
				Label: i18n.T("arena.diagram.fit"), Icon: "fullscreen", IconOnly: true, Quiet: true, State: widget.Pressed(g.IsFitted),
				TestID: "arena-diagram-fit", OnClick: g.ToggleFit,
			}.UI(),
			view.Tool(i18n.T("widget.close"), "close", "arena-diagram-close", false, func() {
				g.Toggle(kind)
				browser.Focus("arena-show-" + string(kind))
			}),
		),
		&sheet{Model: v.Model, Title: title, Drawing: g.Drawing},
	)
}

// sheet draws a diagram, and tells the model how wide one may be. It renders only when the drawing is another.
type sheet struct {
	app.Compo
	Model   *model.Model
	Title   string
	Drawing *diagram.Diagram

	stops browser.Stops
}

// scrollBar is the room that is kept for one, so that its coming and going does not change the diagram.
const scrollBar = 20

func (s *sheet) OnMount(app.Context) {
	s.stops.Add(browser.OnResize(s.JSValue().Get("parentElement"), func(width, _ float64) { s.Model.Diagrams.SetWidth(int(width) - scrollBar) }))
}

func (s *sheet) OnDismount() { s.stops.StopAll() }

func element(tag, class string) app.HTMLElem {
	return app.Elem(tag).XMLNS("http://www.w3.org/2000/svg").Attr("class", class)
}

func (s *sheet) Render() app.UI {
	return app.Div().Class("arena-sheet").TabIndex(0).Role("group").Aria("label", s.Title).Body(app.If(s.Drawing != nil, s.picture))
}

func (s *sheet) picture() app.UI {
	d := s.Drawing
	var boxes, arrows []app.UI
	for _, b := range d.Boxes {
		boxes = append(boxes, s.box(b))
	}
	for _, a := range d.Arrows {
		arrows = append(arrows, element("g", "arrow "+a.Style).Body(element("path", "line").Attr("d", a.Line), element("path", "ends").Attr("d", a.Ends)))
	}
	return element("svg", "").DataSet("testid", "arena-diagram").Attr("width", d.Width).Attr("height", d.Height).
		Attr("viewBox", "0 0 "+strconv.Itoa(d.Width)+" "+strconv.Itoa(d.Height)).
		Body(element("g", "").Body(boxes...), element("g", "").Body(arrows...))
}

// box draws a class or an object. One of the user's classes is a link to its code, and a tap on a member leads to that.
func (s *sheet) box(b diagram.Box) app.UI {
	parts := []app.UI{
		element("rect", "").Attr("x", b.X).Attr("y", b.Y).Attr("width", b.Width).Attr("height", b.Height),
		element("path", "").Attr("d", b.Rules),
	}
	for _, t := range b.Texts {
		parts = append(parts, element("text", t.Style).Attr("x", t.X).Attr("y", t.Y).DataSet("line", t.Line).Text(t.Text))
	}
	group := element("g", "box "+b.Style).DataSet("testid", "arena-box").Body(parts...)
	if b.File == "" {
		return group.Attr("role", "img").Aria("label", b.Label)
	}
	open := func(_ app.Context, e app.Event) {
		if e.Get("type").String() == "keydown" && e.Get("key").String() != "Enter" {
			return
		}
		e.PreventDefault() // or else Enter would go on to the editor
		line, _ := strconv.Atoi(e.Get("target").Get("dataset").Get("line").String())
		s.Model.Editor.GoTo(s.Model.Editor.Rover(), problem.Position{File: b.File, Line: max(line, b.Line)})
	}
	return group.Attr("role", "link").Aria("description", b.Label).Attr("tabindex", 0).OnClick(open, widget.Fresh()).OnKeyDown(open, widget.Fresh())
}
