//go:build browsers

package e2e

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/go-rod/rod/lib/cdp"
)

// otherBrowser is Firefox or WebKit.
type otherBrowser interface {
	driver
	back() error
	picture() ([]byte, error)
}

type object = map[string]any

// mouseClick is a click in the notation that both protocols share.
var mouseClick = []object{{"type": "pointer", "id": "mouse", "actions": []object{
	{"type": "pointerMove", "x": 100, "y": 100}, {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0},
}}}

// launch starts a program in a process group of its own, which ends with the test.
func launch(t *testing.T, cmd *exec.Cmd) {
	t.Helper()
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL)
		_ = cmd.Wait()
	})
}

// firefox speaks WebDriver BiDi, which needs no separate driver program.
type firefox struct {
	socket  cdp.WebSocket
	lastID  int
	context string
}

func startFirefox(t *testing.T, downloads string) otherBrowser {
	t.Helper()
	program, err := exec.LookPath("firefox-esr")
	if err != nil {
		program = "firefox"
	}
	profile := t.TempDir()
	preferences := fmt.Appendf(nil, `user_pref("browser.download.folderList", 2); user_pref("browser.download.dir", %q);`, downloads)
	if err := os.WriteFile(profile+"/user.js", preferences, 0o600); err != nil {
		t.Fatal(err)
	}
	cmd := exec.Command(program, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0")
	messages, _ := cmd.StderrPipe()
	launch(t, cmd)
	f, address := new(firefox), ""
	for lines := bufio.NewScanner(messages); address == "" && lines.Scan(); {
		_, address, _ = strings.Cut(lines.Text(), "WebDriver BiDi listening on ")
	}
	go func() { _, _ = io.Copy(io.Discard, messages) }() // a full pipe would stop Firefox
	var tab struct{ Context string }
	err = f.socket.Connect(t.Context(), address+"/session", http.Header{"Sec-WebSocket-Key": {"dGlja3dlcmstYnJvd3Nlcg=="}})
	if err == nil {
		err = errors.Join(f.call("session.new", object{"capabilities": object{}}, nil), f.call("browsingContext.create", object{"type": "tab"}, &tab))
	}
	if err != nil {
		t.Fatal(err)
	}
	f.context = tab.Context
	return f
}

func (f *firefox) call(method string, params object, result any) error {
	f.lastID++
	request, _ := json.Marshal(object{"id": f.lastID, "method": method, "params": params})
	if err := f.socket.Send(request); err != nil {
		return err
	}
	data, err := f.socket.Read() // no events are subscribed to, so the next message is the answer
	answer := struct {
		Message string
		Result  any
	}{Result: result}
	if err = errors.Join(err, json.Unmarshal(data, &answer)); err == nil && answer.Message != "" {
		err = fmt.Errorf("%s: %s", method, answer.Message)
	}
	return err
}

func (f *firefox) navigate(address string) error {
	return f.call("browsingContext.navigate", object{"context": f.context, "url": address, "wait": "complete"}, nil)
}

func (f *firefox) evaluate(expression string) (string, error) {
	var outcome struct{ Result struct{ Value string } }
	err := f.call("script.evaluate", object{"expression": expression, "target": object{"context": f.context}, "awaitPromise": true}, &outcome)
	return outcome.Result.Value, err
}

func (f *firefox) back() error {
	return f.call("browsingContext.traverseHistory", object{"context": f.context, "delta": -1}, nil)
}

func (f *firefox) click() error {
	return f.call("input.performActions", object{"context": f.context, "actions": mouseClick}, nil)
}

func (f *firefox) picture() ([]byte, error) {
	var shot struct{ Data []byte }
	err := f.call("browsingContext.captureScreenshot", object{"context": f.context}, &shot)
	return shot.Data, err
}

// webkit speaks classic WebDriver to WebKitGTK, the engine of Safari on iPads.
type webkit struct{ session string }

func startWebKit(t *testing.T, downloads string) otherBrowser {
	t.Helper()
	probe, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	port := probe.Addr().(*net.TCPAddr).Port
	_ = probe.Close()
	cmd := exec.Command("xvfb-run", "--auto-servernum", "--server-args=-screen 0 1280x900x24", "WebKitWebDriver", fmt.Sprint("--port=", port))
	settings := t.TempDir()
	if err := os.WriteFile(settings+"/user-dirs.dirs", fmt.Appendf(nil, "XDG_DOWNLOAD_DIR=%q\n", downloads), 0o600); err != nil {
		t.Fatal(err)
	}
	cmd.Env = append(os.Environ(), "XDG_CONFIG_HOME="+settings, "XDG_DATA_HOME="+t.TempDir(), "XDG_CACHE_HOME="+t.TempDir())
	launch(t, cmd)
	w := &webkit{session: fmt.Sprintf("http://127.0.0.1:%d/session", port)}
	var session struct{ SessionID string }
	for deadline := time.Now().Add(patience); ; time.Sleep(100 * time.Millisecond) {
		err := w.call("", object{"capabilities": object{"alwaysMatch": object{"timeouts": object{"script": patience.Milliseconds()}}}}, &session)
		if err == nil {
			break
		} else if time.Now().After(deadline) {
			t.Fatal(err)
		}
	}
	w.session += "/" + session.SessionID
	return w
}

func (w *webkit) call(path string, body object, value any) error {
	data, _ := json.Marshal(body)
	request, _ := http.NewRequest(http.MethodPost, w.session+path, bytes.NewReader(data))
	if body == nil {
		request, _ = http.NewRequest(http.MethodGet, w.session+path, nil)
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	var answer struct{ Value json.RawMessage }
	if err := json.NewDecoder(response.Body).Decode(&answer); err != nil || response.StatusCode != http.StatusOK {
		return fmt.Errorf("%s: %s %s", path, response.Status, answer.Value)
	}
	return json.Unmarshal(answer.Value, value)
}

func (w *webkit) navigate(address string) error {
	return w.call("/url", object{"url": address}, new(any))
}

func (w *webkit) evaluate(expression string) (result string, err error) {
	err = w.call("/execute/async", object{"script": "Promise.resolve(" + expression + ").then(arguments[0])", "args": []any{}}, &result)
	return result, err
}

func (w *webkit) back() error { return w.call("/back", object{}, new(any)) }

func (w *webkit) click() error { return w.call("/actions", object{"actions": mouseClick}, new(any)) }

func (w *webkit) picture() (png []byte, err error) {
	err = w.call("/screenshot", nil, &png)
	return png, err
}
