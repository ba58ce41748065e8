// Package protocol holds the typed messages between the page and its workers.
//
// The page sends a request under a fresh ID. The worker answers it with any
// number of progress reports and then exactly one result or failure, and never
// speaks unasked. Bodies travel as JSON; bulk data such as files and pixels
// travels beside it as blobs, which the browser hands over without a copy.
//
// Page and worker always come from the same build, so this package is the
// build's own part and no promise: it may change in any release.
package protocol

import (
	"encoding/json"

	"tickwerk/engines/problem"
)

// Call names a request and fixes the types of its argument and its result.
// Declare one as a constant: const LifeOpen Call[OpenRequest, Status] = "life.open".
type Call[In, Out any] string

// None is the argument or result of a call that has none.
type None struct{}

// Carrier is a body with bulk data. Blobs, on a pointer receiver, lists the
// fields that hold it, which are tagged `json:"-"`. It is called after the JSON
// part has been decoded, so the list may depend on the other fields.
type Carrier interface {
	Blobs() []*[]byte
}

// Kind says what a frame is.
type Kind int

// The page sends Request and Cancel; the worker sends the others.
const (
	Request  Kind = iota // starts the call Name
	Cancel               // asks that the request with this ID stop at its next pause
	Progress             // reports on a running request
	Result               // ends a request
	Failure              // ends a request; the body is a problem.Problem
)

// Cancelled is the code with which a cancelled request fails.
const Cancelled problem.Code = "worker.cancelled"

// Frame is one message on the wire.
type Frame struct {
	Kind  Kind
	ID    int
	Name  string
	JSON  []byte
	Blobs [][]byte
}

// Encode puts body, a pointer, into the frame.
func (f *Frame) Encode(body any) (err error) {
	if carrier, ok := body.(Carrier); ok {
		for _, blob := range carrier.Blobs() {
			f.Blobs = append(f.Blobs, *blob)
		}
	}
	f.JSON, err = json.Marshal(body)
	return err
}

// Decode fills body, a pointer, from the frame.
func (f *Frame) Decode(body any) error {
	if err := json.Unmarshal(f.JSON, body); err != nil {
		return err
	}
	if carrier, ok := body.(Carrier); ok {
		for i, blob := range carrier.Blobs() {
			if i < len(f.Blobs) {
				*blob = f.Blobs[i]
			}
		}
	}
	return nil
}
