package e2e

import "testing"

func TestStartPage(t *testing.T) {
	v := visit(t, desktop)
	v.open("#/", "home")
	v.checkAccess()
	v.screenshot("home")
}
