package link

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"encoding/binary"
	"hash/crc32"
	"io"
	"strings"

	"tickwerk/engines/problem"
)

const (
	// MaxUnpacked is the size of the largest state that a link may hold, in bytes.
	MaxUnpacked = 16 << 20

	// maxMade is the length of the longest link that is made, in bytes. Firefox opens no longer one.
	maxMade = 1 << 20

	// room is what a packed value leaves of maxMade for the rest of the address.
	room = 1 << 10

	// endMark closes a packed value, because chat programs cut off a final "-" or "_".
	endMark = "z"
)

// Pack turns state into a parameter value that survives chat and mail. The
// version, from 1 to 127, is that of the caller's format.
//
// The value is base64url and then "z". Its bytes are: twice the version, plus
// one if the data is deflated; the data; the CRC-32 of both, big-endian.
func Pack(version int, data []byte) (string, error) {
	if len(data) > MaxUnpacked {
		return "", problem.New("link.state-too-large", MaxUnpacked>>20)
	}
	packed := bytes.NewBuffer([]byte{byte(version<<1 | 1)})
	level := flate.BestCompression
	if len(data) > 1<<18 {
		level = flate.DefaultCompression // the best level can take many seconds on large, regular data
	}
	w, _ := flate.NewWriter(packed, level) // neither the level nor the buffer can fail
	_, _ = w.Write(data)
	_ = w.Close()
	body := packed.Bytes()
	if len(body) > len(data) {
		body = append([]byte{byte(version << 1)}, data...)
	}
	value := base64.RawURLEncoding.EncodeToString(binary.BigEndian.AppendUint32(body, crc32.ChecksumIEEE(body))) + endMark
	if len(value) > maxMade-room {
		return "", problem.New("link.too-long", maxMade>>20)
	}
	return value, nil
}

// Unpack reverses Pack. It refuses a value that is cut short, damaged, too
// large, or of a version above newest.
func Unpack(value string, newest int) (version int, data []byte, err error) {
	if len(value) > MaxLength {
		return 0, nil, problem.New("link.too-long", MaxLength>>20)
	}
	// Mail wraps long lines, and a sentence may put its punctuation behind the link.
	value = strings.TrimRight(strings.Join(strings.Fields(value), ""), ".,;:!?)]>\"'")
	value, whole := strings.CutSuffix(value, endMark)
	raw, err := base64.RawURLEncoding.DecodeString(value)
	end := len(raw) - crc32.Size
	if !whole || err != nil || end < 1 || crc32.ChecksumIEEE(raw[:end]) != binary.BigEndian.Uint32(raw[end:]) {
		return 0, nil, problem.New("link.damaged")
	}
	version, data = int(raw[0]>>1), raw[1:end]
	if version > newest {
		return 0, nil, problem.New("link.newer")
	}
	if raw[0]&1 == 1 {
		if data, err = io.ReadAll(io.LimitReader(flate.NewReader(bytes.NewReader(data)), MaxUnpacked+1)); err != nil {
			return 0, nil, problem.New("link.damaged")
		}
	}
	if len(data) > MaxUnpacked {
		return 0, nil, problem.New("link.state-too-large", MaxUnpacked>>20)
	}
	return version, data, nil
}
