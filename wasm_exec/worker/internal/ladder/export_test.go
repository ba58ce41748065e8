package ladder

import (
	"bytes"
	"encoding/json"
	"errors"
	"image"
	"image/draw"
	"image/gif"
	"regexp"
	"strings"
	"testing"

	"tickwerk/engines/ladder"
	"tickwerk/engines/problem"
	"tickwerk/wasm_exec/protocol"
	"tickwerk/wasm_exec/worker/internal/host/hosttest"
)

var sample = protocol.LadderFilm{Height: 6, Arcs: 3, Seed: 1, Millis: 125, Loop: true}

func run(order protocol.LadderFilm) ([]byte, error) {
	page := hosttest.New()
	Register(page.Host)
	file, err := hosttest.Do(page, protocol.LadderExport, order)
	return file.Data, err
}

func exported(t *testing.T, format protocol.LadderFormat, loop bool) ([]byte, ladder.Ladder) {
	t.Helper()
	order := sample
	order.Format, order.Loop = format, loop
	data, err := run(order)
	l, _ := ladder.New(order.Height, order.Arcs, order.Seed)
	if err != nil {
		t.Fatal(err)
	}
	return data, l
}

func TestTextHoldsEveryFrameAndEndsBareWithoutLooping(t *testing.T) {
	data, l := exported(t, protocol.LadderText, false)
	frames := strings.Split(strings.TrimSuffix(string(data), "\n"), "\n\n")
	if len(frames) != 22 || frames[21] != frames[0] {
		t.Fatalf("%d frames:\n%s", len(frames), data)
	}
	for i, frame := range frames {
		if frame != l.Frame(i).String() {
			t.Errorf("frame %d is\n%s", i, frame)
		}
	}
}

func TestAsciicastPlaysTheFramesOnTime(t *testing.T) {
	data, l := exported(t, protocol.LadderAsciicast, true)
	lines := strings.Split(strings.TrimSpace(string(data)), "\n")
	if lines[0] != `{"height":7,"version":2,"width":15}` || len(lines) != 23 {
		t.Fatalf("%d lines, header %s", len(lines), lines[0])
	}
	controls := regexp.MustCompile("\x1b\\[[0-9;?]*[a-zA-Z]|\r")
	for i, line := range lines[1:22] {
		var event [3]any
		if err := json.Unmarshal([]byte(line), &event); err != nil {
			t.Fatal(err)
		}
		if event[0] != float64(i)*0.125 || event[1] != "o" || controls.ReplaceAllString(event[2].(string), "") != l.Frame(i).String() {
			t.Errorf("event %d is %s", i, line)
		}
	}
}

func TestGIFShowsEachArcInItsRowAlone(t *testing.T) {
	data, l := exported(t, protocol.LadderGIF, true)
	movie, err := gif.DecodeAll(bytes.NewReader(data))
	if err != nil || len(movie.Image) != 21 || movie.LoopCount != 0 {
		t.Fatalf("%v, %+v", err, movie)
	}
	screen, p := image.NewRGBA(movie.Image[0].Rect), pen{cell: 24}
	hundredths := 0
	for i, picture := range movie.Image {
		draw.Draw(screen, picture.Rect, picture, picture.Rect.Min, draw.Src)
		hundredths += movie.Delay[i]
		frame := l.Frame(i)
		for row := 1; row <= 6; row++ {
			// Read the row back from where the white line crosses the middle of each cell.
			var read string
			for column := range 2 * row {
				at := p.origin(7-row+column, 6-row)
				white := func(dx, dy int) bool { return screen.RGBAAt(at.X+dx, at.Y+dy).G > 0xf0 }
				switch {
				case white(6, 12):
					read += `\`
				case white(6, 36):
					read += "/"
				case white(12, 0):
					read += "¯"
				case white(12, 48):
					read += "_"
				}
			}
			// A neighbouring row shares the line at its edge, so only slopes tell there.
			if row == frame.Row && read != frame.Arc || row != frame.Row && strings.ContainsAny(read, `/\`) {
				t.Errorf("frame %d, row %d reads %q; the arc is %q in row %d", i, row, read, frame.Arc, frame.Row)
			}
		}
	}
	if hundredths != 263 {
		t.Errorf("21 frames of 125 ms last %d hundredths", hundredths)
	}
}

func TestLimitsAreNamed(t *testing.T) {
	if _, err := run(protocol.LadderFilm{Height: 9, Arcs: 500, Format: protocol.LadderGIF}); err == nil || err.Error() != "ladder.too-many-frames(5001, 5000, 499)" {
		t.Errorf("frames: %v", err)
	}
	if _, err := run(protocol.LadderFilm{Height: 200, Arcs: 20, Format: protocol.LadderText}); !errors.Is(err, problem.New("ladder.too-large")) {
		t.Errorf("bytes: %v", err)
	}
}
