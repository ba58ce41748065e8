package handin

import (
	"bytes"
	"encoding/binary"
)

// pictureSize reads the size of a PNG, GIF or JPEG from its header. The browser decodes the
// pixels, so the standard library's decoders would only add to the download.
func pictureSize(data []byte) (width, height int, ok bool) {
	big, little := binary.BigEndian, binary.LittleEndian
	switch {
	case len(data) < 24:
	case bytes.HasPrefix(data, []byte("\x89PNG\r\n\x1a\n")):
		width, height = int(int32(big.Uint32(data[16:]))), int(int32(big.Uint32(data[20:])))
	case bytes.HasPrefix(data, []byte("GIF8")):
		width, height = int(little.Uint16(data[6:])), int(little.Uint16(data[8:]))
	case bytes.HasPrefix(data, []byte("\xff\xd8")):
		// Each segment is 0xff, its kind and its length. Those from 0xc0 to 0xc3 begin a frame.
		for at := 2; at+9 <= len(data) && data[at] == 0xff && width == 0; at += 2 + int(big.Uint16(data[at+2:])) {
			if data[at+1]&^3 == 0xc0 {
				width, height = int(big.Uint16(data[at+7:])), int(big.Uint16(data[at+5:]))
			}
		}
	}
	return width, height, width > 0 && height > 0
}
