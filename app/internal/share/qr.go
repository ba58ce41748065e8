package share

import (
	"fmt"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
	"rsc.io/qr/coding"

	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/widget"
)

// quietZone is the white margin that scanners need, in modules.
const quietZone = 4

// qrCode is a QR code as an SVG path. The zero value is no code.
type qrCode struct {
	size int
	path string
}

// encodeQR returns the smallest code for text, or none if text is too long.
// Screens do not smudge, so it takes the least error correction, which gives
// the coarsest modules for the back row.
func encodeQR(text string) qrCode {
	data := coding.String(text)
	for version := coding.Version(coding.MinVersion); version <= coding.MaxVersion; version++ {
		if data.Bits(version) > 8*version.DataBytes(coding.L) {
			continue
		}
		plan, err := coding.NewPlan(version, coding.L, 0)
		if err != nil {
			break
		}
		if code, err := plan.Encode(data); err == nil {
			return trace(code)
		}
	}
	return qrCode{}
}

func trace(code *coding.Code) qrCode {
	var path strings.Builder
	for y := range code.Size {
		for x := 0; x < code.Size; x++ {
			start := x
			for code.Black(x, y) {
				x++
			}
			if x > start {
				fmt.Fprintf(&path, "M%d %dh%dv1H%[1]dz", start+quietZone, y+quietZone, x-start)
			}
		}
	}
	return qrCode{size: code.Size + 2*quietZone, path: path.String()}
}

func (q qrCode) render() app.HTMLElem {
	return widget.SVG("svg").Class("qr").Attr("viewBox", fmt.Sprintf("0 0 %d %[1]d", q.size)).
		Role("img").Aria("label", i18n.T("share.code")).DataSet("testid", "share-qr").
		Body(widget.SVG("path").Attr("d", q.path))
}
