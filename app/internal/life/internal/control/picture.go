package control

import (
	"fmt"
	"image/color"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tickwerk/app/internal/widget"
	"tickwerk/wasm_exec/protocol"
)

// Thumbnail shows a small picture in the middle of a square, with room round a tiny one.
func Thumbnail(picture protocol.LifeThumbnail) app.UI {
	side := float64(max(picture.Width, picture.Height, 4)) * 1.25
	left, top := (float64(picture.Width)-side)/2, (float64(picture.Height)-side)/2
	var paths []app.UI
	for i, layer := range picture.Layers {
		if i == 0 {
			layer.Path = fmt.Sprintf("M%g %gh%[3]gv%[3]gh-%[3]gz", left, top, side)
		}
		paths = append(paths, widget.SVG("path").Attr("fill", layer.Fill).Attr("d", layer.Path))
	}
	if paths == nil {
		var gaps []byte
		for i := 1; side <= 24 && i < max(picture.Width, picture.Height); i++ {
			gaps = fmt.Appendf(gaps, "M%d 0V%dM0 %dH%d", i, picture.Height, i, picture.Width)
		}
		paths = []app.UI{widget.SVG("path").Attr("d", picture.Path), widget.SVG("path").Class("gaps").Attr("d", string(gaps))}
	}
	return widget.SVG("svg").Class("life-thumbnail").Attr("viewBox", fmt.Sprint(left, top, side, side)).Aria("hidden", "true").Body(paths...)
}

// Swatch shows one cell in a colour. It is a picture because the page's policy allows no inline styles.
func Swatch(colour color.RGBA, hexagonal bool) app.UI {
	outline := "M1 1h14v14H1z"
	if hexagonal {
		outline = "M8 .5l6.5 3.75v7.5L8 15.5l-6.5-3.75v-7.5z"
	}
	fill := fmt.Sprintf("#%02x%02x%02x", colour.R, colour.G, colour.B)
	return widget.SVG("svg").Class("life-swatch").Attr("viewBox", "0 0 16 16").Aria("hidden", "true").
		Body(widget.SVG("path").Attr("d", outline).Attr("fill", fill))
}
