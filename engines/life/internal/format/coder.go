package format

// coder is a binary arithmetic coder that works in either direction. Each
// method takes the value to write and returns the value written or read, so one
// description of a format serves for both.
type coder struct {
	decoding bool
	data     []byte
	read     int
	// The coded number lies between low and high. Its next bytes are window when decoding.
	low, high, window uint32
}

func newEncoder() *coder { return &coder{high: 1<<32 - 1} }

func newDecoder(data []byte) *coder {
	c := &coder{decoding: true, data: data, high: 1<<32 - 1}
	for range 4 {
		c.pull()
	}
	return c
}

// pull reads a byte. The encoder leaves out the last three, which are zero.
func (c *coder) pull() {
	if c.window <<= 8; c.read < len(c.data) {
		c.window |= uint32(c.data[c.read])
	}
	c.read++
}

// overrun reports whether the decoder wanted more than there is, and exhausted whether it used all.
func (c *coder) overrun() bool   { return c.decoding && c.read > len(c.data)+3 }
func (c *coder) exhausted() bool { return c.read == len(c.data)+3 }

// finish returns the coded bytes.
func (c *coder) finish() []byte { return append(c.data, byte((c.low+1<<24-1)>>24)) }

// odds learns how likely a bit is to be set: quickly at first, then more steadily.
type odds struct {
	// bias is the probability in 65536ths, less one half.
	bias int16
	seen uint8
}

// bit codes 0 or 1, and learns from it.
func (c *coder) bit(o *odds, bit uint64) uint64 {
	const half, steadiest = 1 << 15, 120
	bit = c.split(uint32(int32(o.bias)+half), bit)
	target := int32(bit)*2*(half-64) - (half - 64)
	o.bias += int16((target - int32(o.bias)) / (int32(o.seen) + 2))
	o.seen = min(o.seen+1, steadiest)
	return bit
}

// split codes a bit that is set with a probability in 65536ths.
func (c *coder) split(probability uint32, bit uint64) uint64 {
	middle := c.low + uint32(uint64(c.high-c.low)*uint64(probability)>>16)
	if c.decoding {
		if bit = 0; c.window <= middle {
			bit = 1
		}
	}
	if bit != 0 {
		c.high = middle
	} else {
		c.low = middle + 1
	}
	for (c.low^c.high)>>24 == 0 {
		if c.decoding {
			c.pull()
		} else {
			c.data = append(c.data, byte(c.low>>24))
		}
		c.low, c.high = c.low<<8, c.high<<8|0xff
	}
	return bit
}

// flag codes a truth value.
func (c *coder) flag(o *odds, set bool) bool {
	var bit uint64
	if set {
		bit = 1
	}
	return c.bit(o, bit) != 0
}

// plain codes that many low bits of a value, each as likely set as not.
func (c *coder) plain(count int, value uint64) (result uint64) {
	for i := range count {
		result |= c.split(1<<15, value>>i&1) << i
	}
	return result
}
