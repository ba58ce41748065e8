package life

import (
	"bytes"
	"image"
	"image/gif"
	"math/big"
	"testing"

	"tickwerk/wasm_exec/protocol"
)

var onePeriod = protocol.LifeFilmOrder{Rate: 10, Colours: colours}

func (v *visitor) film(order protocol.LifeFilmOrder) *gif.GIF {
	v.t.Helper()
	film, err := gif.DecodeAll(bytes.NewReader(must(v, protocol.LifeFilm, order).Data))
	if err != nil {
		v.t.Fatalf("%v", err)
	}
	return film
}

func TestFilms(t *testing.T) {
	v := visit(t)
	for slug, want := range map[string]string{"block": "1", "pulsar": "3", "glider": "4", "gosper-glider-gun": "30"} {
		v.open(protocol.LifeSource{Pattern: slug})
		expect(t, len(v.film(onePeriod).Image), want)
	}

	v.open(protocol.LifeSource{Pattern: "r-pentomino"})
	refused(v, protocol.LifeFilm, onePeriod, "life.film.no-period")
	part := onePeriod
	part.Range = &protocol.LifeRange{From: big.NewInt(10), To: big.NewInt(30), Step: big.NewInt(5)}
	expect(t, len(v.film(part).Image), "5")
	expect(t, v.status().Generation, "0")
	part.Range.To = big.NewInt(1 << 60)
	refused(v, protocol.LifeFilm, part, "life.film.frames")
	part.Range.To = big.NewInt(9)
	refused(v, protocol.LifeFilm, part, "life.film.range")
}

func TestAFilmRunsAtItsRate(t *testing.T) {
	v := visitWith(t, "2o$2o!", "B3/S23:T4,4")
	for rate := 1; rate <= protocol.LifeFastestFilm; rate++ {
		order := protocol.LifeFilmOrder{Rate: rate, Range: &protocol.LifeRange{From: big.NewInt(1), To: big.NewInt(int64(rate)), Step: big.NewInt(1)}}
		hundredths := 0
		for _, delay := range v.film(order).Delay {
			if hundredths += delay; delay < 2 {
				t.Errorf("at %d a second there is a delay of %d, which browsers lengthen", rate, delay)
			}
		}
		expect(t, hundredths, "100")
	}
	refused(v, protocol.LifeFilm, protocol.LifeFilmOrder{Rate: 60}, "life.film.speed")
}

func TestAGliderFliesAllRoundASmallTorus(t *testing.T) {
	expect(t, len(visitWith(t, glider, "B3/S23:T8,6").film(onePeriod).Image), "96")
}

// middleOfLife returns the middle of the live pixels.
func middleOfLife(frame *image.Paletted) (middle image.Point) {
	var box image.Rectangle
	for i, tone := range frame.Pix {
		if x, y := i%frame.Stride, i/frame.Stride; tone == protocol.ToneAlive {
			box = box.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	return box.Min.Add(box.Max).Div(2)
}

func TestTheCameraFollowsAShipThatHasNoTimeForALap(t *testing.T) {
	for _, rule := range []string{"B3/S23", "B3/S23:T76,48"} {
		v := visitWith(t, glider, rule)
		frames := v.film(onePeriod).Image
		v.goTo(1)
		shifted := v.film(onePeriod).Image
		// The step from the last frame to the first is one like any other, which the same film shows when it begins a generation later.
		expect(t, middleOfLife(frames[0]).Sub(middleOfLife(frames[3])), middleOfLife(shifted[3]).Sub(middleOfLife(shifted[2])).String())
	}
}
