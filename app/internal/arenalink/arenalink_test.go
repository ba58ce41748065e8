package arenalink

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"tickwerk/app/internal/link"
	"tickwerk/engines/arena"
	"tickwerk/engines/problem"
)

func samples() map[Kind]Payload {
	rules, _ := arena.Rules("greenfoot")
	rules.DriveCost = 7
	own := arena.Rover{Class: "Zähler", Author: "pupil-07", Files: []arena.File{
		{Name: "Zähler.java", Text: "class Zähler extends Rover { public void act() { if (1 < 2) fahre(); } }\n"},
		{Name: "Punkt.java", Text: "class Punkt { }\n"},
	}}
	field := arena.File{Name: "Feld", Text: ">.G(80)\n"}
	return map[Kind]Payload{
		Rover: {Kind: Rover, Rovers: []arena.Rover{own}},
		Map:   {Kind: Map, Map: field},
		Task:  {Kind: Task, Map: field, Rules: rules, Seed: 7, Rovers: []arena.Rover{own}, Title: "Wasser", Brief: "Finde\nes."},
		Match: {Kind: Match, Map: arena.BuiltinMaps()[0], Rules: rules, Seed: 1<<64 - 1, Rovers: []arena.Rover{own, arena.BuiltinRovers()[0]}, Again: 2},
	}
}

// frozen holds links that have been given out. They must be read for good.
var frozen = map[Kind]string{
	Rover: "#/arena?s=A2yNTUrFMBhF567ickctRPE5EaKLEIfqG8Q2pbExLfmjELIbd-LGxEZ04ugbnPPdU5gpT4KLcSMl_Zq1p2g3UD4XDlaFQMmnz4_ZHlClOK-eklvajL28vqXgZKxuvlPv-k-_elNZUTDqPVK2Mfww6D1qNwY8ftdQsKVXawbk1YxQQ-x6FJgJ3Qn3uOkxqdnrrr9DRX1xrOI39pDcEv9NHQSlPZzruV58BQAA__-EiGAgz",
	Map:   "#/arena?s=AnsidiI6MSwia2luZCI6Im1hcCIsIm1hcCI6eyJuYW1lIjoiRmVsZCIsInRleHQiOiI-LkcoODApXG4ifX0KjMSLyQz",
	Task:  "#/arena?s=A2yQsU7DMBiEd57i102J5FYtS5FBjLAiFiTaDm7yh5o6TmQ7USXLb8Ob8GLIpioL8393390fMUOuBU7atpAIyp8g0KsRMsKqniHxxKaFQOBzgMTj8rm6W9U7iyTgJsMeEh-O2XbDECBgp_7AzueA1umZF83gA-QmCXjmTNlAwA1zEW0jGqN8Dnn__joadhBQUzgODhLjNGqzWGVDpwtqe611kS8_1az-6pUwutyIz4Ft6-k10yjSOB2MbmgedEuqCVVNkXRH1Zoe6LamTh0dV_U9JUpl4BX2MtlT-BdVLhR_Dfu0Fwg6mOx5U96XOQenucuP1LblnWW_RLr5CQAA__8s9Axoz",
	Match: "#/arena?s=A2yQT07zMBDF998pRm_VSu6npqQNGFacALGkdDFNJo1p4kSOHVWKchtuwsWQQ-mK9fvzezMjBuhE4WxsAY2GfV5BoeEOeoTlRqCRO_biMCm4UEsPjZMTsWXbeijY0BzF9dFfODPIKm97D51NCr1IbE3u03SXpek6u8vWD9ttsku2UHDtMOf2I_Ka-9j79vVZ1eKgwMFXrYNGFzpTr9YZFEoz0_e3YVf7_w8eGApeLj7OjWV01UguXmzR02uk0UhdONYmp6E1BXHuF0sayZS0SOiJNksquXKyWD7SRNO7xaRusJdgz_5P1KzQ-BM4xMjvPc-h6eLnDgp8YmOhN9O_7wAAAP__yRQJWQz",
}

func TestLinksHoldForGood(t *testing.T) {
	for kind, want := range samples() {
		fresh, err := Link(want, true)
		if err != nil {
			t.Fatal(err)
		}
		for _, address := range []string{frozen[kind], "https://example.org/tickwerk/" + fresh.String()} {
			if got, err := Read(link.Parse(address)); err != nil || !reflect.DeepEqual(got, want) {
				t.Errorf("%s: read %+v, %v from %s", kind, got, err, address)
			}
		}
	}
}

func TestBuiltinsTravelByName(t *testing.T) {
	rules, _ := arena.Rules("standard")
	l, _ := Link(Payload{Kind: Match, Map: arena.BuiltinMaps()[1], Rules: rules, Rovers: arena.BuiltinRoversIn("de")}, false)
	if n := len(l.String()); n > 300 {
		t.Errorf("the link has %d characters", n)
	}
}

func TestLinkCutAnywhereIsRefused(t *testing.T) {
	whole := frozen[Match]
	for end := strings.Index(whole, "=") + 1; end < len(whole); end++ {
		if _, err := Read(link.Parse(whole[:end])); !errors.Is(err, problem.New("link.damaged")) {
			t.Fatalf("cut at %d: %v", end, err)
		}
	}
}

func TestBadPayloads(t *testing.T) {
	const match = `{"v":1,"kind":"match","map":{"name":"crater"},"rules":"standard"`
	for text, want := range map[string]problem.Code{
		``:                       "arena.link.malformed",
		`{"v":1,"kind":"rover"}`: "arena.link.malformed",
		`{"v":1,"kind":"poem"}`:  "arena.link.malformed",
		`{"v":3,"kind":7}`:       "link.newer",
		`{"v":1,"kind":"map","map":{"name":"venus"}}`:                             "arena.link.unknown-map",
		match + `,"again":-1}`:                                                    "arena.link.malformed",
		match + `,"numbers":{"actions":0}}`:                                       "arena.rules.range",
		match + `,"rovers":[{"class":"Nobody"}]}`:                                 "arena.link.unknown-rover",
		match + `,"rovers":[{"class":"Scout"}` + strings.Repeat(`,{}`, 32) + `]}`: "arena.screen.too-many-seats",
	} {
		if _, err := Unmarshal([]byte(text)); !errors.Is(err, problem.New(want)) {
			t.Errorf("%.80s: got %v, want %s", text, err, want)
		}
	}
}

func FuzzUnmarshal(f *testing.F) {
	for _, p := range samples() {
		f.Add(Marshal(p))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		p, err := Unmarshal(data)
		if err != nil {
			return
		}
		if _, err := Unmarshal(Marshal(p)); err != nil {
			t.Errorf("what was read cannot be shared again: %v", err)
		}
	})
}
