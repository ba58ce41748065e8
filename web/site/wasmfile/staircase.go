package wasmfile

import (
	"encoding/binary"
	"errors"
	"slices"
)

// Half of a Go program's data is one table, which finds a function by an address. Each function has
// the same number of equal rows there, which hold its number and otherwise zeros.
const (
	rowBytes = 20
	stepRows = 16
	// A shorter staircase is not worth the code that builds it.
	fewestSteps = 16
)

// staircase is where such rows lie. They count up from 1.
type staircase struct{ address, rows int }

// ComputeStaircase takes that table out of the joined data, and adds a start function that writes it.
// The memory is the same afterwards, and a quarter less passes through the browser.
func (m *Module) ComputeStaircase() error {
	segments, err := m.segments()
	if err != nil {
		return err
	}
	for i, s := range segments {
		if start, rows := findStaircase(s.data); rows > 0 {
			end := start + rows*rowBytes
			m.setSegments(slices.Replace(segments, i, i+1, segment{s.address, s.data[:start]}, segment{s.address + end, s.data[end:]}))
			signature := m.add(typeSection, []byte{functionType, 0, 0})
			m.sections[startSection] = number(m.addFunction("staircase", signature, staircase{s.address + start, rows}.body()))
			return nil
		}
	}
	return errors.New("the table of functions has another shape than this program knows")
}

func findStaircase(data []byte) (start, rows int) {
	var row [rowBytes]byte
	for start = 0; start < len(data); start++ {
		// From the last row of step 0 on, so that any run of zeros is soon left.
		for rows = stepRows - 1; start+(rows+1)*rowBytes <= len(data); rows++ {
			if binary.LittleEndian.PutUint32(row[:], uint32(rows/stepRows)); row != [rowBytes]byte(data[start+rows*rowBytes:]) {
				break
			}
		}
		if rows >= fewestSteps*stepRows {
			return start + stepRows*rowBytes, rows - stepRows
		}
	}
	return 0, 0
}

func (s staircase) body() body {
	row := newInstruction(opLocalGet, 0)
	return body{locals: []byte{1, 1, i32Type}, code: []instruction{
		{opLoop, noResult},
		row, constant(rowBytes), {opI32Mul},
		row, constant(stepRows), {opI32Divide}, constant(1), {opI32Add},
		newInstruction(opI32Store, 0, s.address),
		row, constant(1), {opI32Add}, newInstruction(opLocalTee, 0), constant(s.rows), {opI32Less}, newInstruction(opBranchIf, 0),
		{opEnd}, {opEnd},
	}}
}
