package browser

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// Workers returns how many workers the device runs well at once.
func Workers() int {
	cores := 2
	if count := app.Window().Get("navigator").Get("hardwareConcurrency"); count.Truthy() {
		cores = count.Int()
	}
	if cores > 3 {
		cores-- // for the page
	}
	if Touch() {
		return min(cores, 4) // tablets run out of memory first
	}
	return min(cores, 8)
}
