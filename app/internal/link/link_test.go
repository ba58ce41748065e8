package link

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"tickwerk/engines/problem"
)

func TestParse(t *testing.T) {
	for address, want := range map[string]string{
		"":                                  "{/ []}",
		"#":                                 "{/ []}",
		"#life/":                            "{/life []}",
		"https://example.org/a/?x#/life?y":  "{/life [{y }]}",
		"#/life?rule=B3/S23:T30+5,20&&a=b=": "{/life [{rule B3/S23:T30+5,20} {a b=}]}",
		"#/x?a=5%&b=%zz%2&c=%26%C3%BC%ff":   "{/x [{a 5%} {b %zz%2} {c &ü\ufffd}]}",
	} {
		l := Parse(address)
		if got := fmt.Sprintf("{%s %v}", l.Path, l.Params); got != want {
			t.Errorf("%q parses as %s, want %s", address, got, want)
		}
	}
}

func FuzzAValueSurvivesItsLink(f *testing.F) {
	for _, seed := range []string{"", "bo$2bo$3o!", "a&b=c#d?e%25 +", "Hügel @[`{"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, value string) {
		value = strings.ToValidUTF8(value, "?")
		if got := Parse(To("/life").With("v", value).String()).Get("v"); got != value {
			t.Errorf("%q came back as %q", value, got)
		}
		if _, _, err := Unpack(value, 1); err == nil {
			t.Errorf("%q unpacks", value)
		}
	})
}

func TestBadValuesAreNamed(t *testing.T) {
	l := Parse("#/?h=7&h=abc&n=3&loop=2&seed=-1")
	h, badHeight := l.Int("h", 1, 200, 6)
	n, goodCount := l.Int("n", 0, 3, 0)
	_, badLoop := l.Bool("loop", true)
	_, badSeed := l.Seed(1)
	got := fmt.Sprint(h, badHeight, n, goodCount, badLoop, badSeed)
	if want := "6 link.number(h, abc, 1, 200) 3 <nil> link.switch(loop, 2) link.number(seed, -1, 0, 18446744073709551615)"; got != want {
		t.Errorf("got %s", got)
	}
}

// Links made by any release must open for good.
func TestFrozenValuesUnpack(t *testing.T) {
	for value, want := range map[string]string{"AmFiY0Eoj0cz": "abc", "AyrJTM5WoDEBCAAA__-zyd15z": strings.Repeat("tick ", 20)} {
		if version, data, err := Unpack(value, 1); version != 1 || string(data) != want || err != nil {
			packed, _ := Pack(1, []byte(want))
			t.Errorf("%s unpacks as %d, %q, %v; today it packs as %s", value, version, data, err, packed)
		}
	}
}

func noise(size int) []byte {
	data := make([]byte, size)
	_, _ = rand.NewChaCha8([32]byte{}).Read(data)
	return data
}

func TestEveryCutAndTypoIsNoticed(t *testing.T) {
	data := noise(90)
	value, _ := Pack(3, data)
	for _, mailed := range []string{value, value + ").", value[:70] + " \n" + value[70:]} {
		if version, got, err := Unpack(mailed, 3); version != 3 || !bytes.Equal(got, data) || err != nil {
			t.Errorf("%q: %d, %v", mailed, version, err)
		}
	}
	for i := range len(value) - 2 {
		for _, broken := range []string{value[:i], value[:i] + "z", value[:i] + value[i+1:]} {
			if _, _, err := Unpack(broken, 3); !errors.Is(err, problem.New("link.damaged")) {
				t.Errorf("%q: %v", broken, err)
			}
		}
	}
	if _, _, err := Unpack(value, 2); !errors.Is(err, problem.New("link.newer")) {
		t.Errorf("a newer version: %v", err)
	}
}

func TestLimits(t *testing.T) {
	const fillsFirefox = 3 << 18 // the bytes that make 1 MiB of base64
	if _, err := Pack(1, noise(fillsFirefox)); !errors.Is(err, problem.New("link.too-long")) {
		t.Errorf("a link beyond 1 MiB: %v", err)
	}
	if _, err := Pack(1, noise(fillsFirefox-room)); err != nil {
		t.Errorf("a link just below 1 MiB: %v", err)
	}
	long := append([]byte{2}, noise(fillsFirefox*3/2)...)
	long = binary.BigEndian.AppendUint32(long, crc32.ChecksumIEEE(long))
	if _, data, err := Unpack(base64.RawURLEncoding.EncodeToString(long)+endMark, 1); err != nil || len(data) != fillsFirefox*3/2 {
		t.Errorf("a link of 1.5 MiB gives %d bytes: %v", len(data), err)
	}
	bomb := bytes.NewBuffer([]byte{3})
	w, _ := flate.NewWriter(bomb, flate.BestSpeed)
	_, _ = w.Write(make([]byte, MaxUnpacked+1))
	_ = w.Close()
	raw := binary.BigEndian.AppendUint32(slices.Clone(bomb.Bytes()), crc32.ChecksumIEEE(bomb.Bytes()))
	if _, _, err := Unpack(base64.RawURLEncoding.EncodeToString(raw)+endMark, 1); !errors.Is(err, problem.New("link.state-too-large")) {
		t.Errorf("a bomb: %v", err)
	}
}
