package main

import (
	"bytes"
	"fmt"
	"html"
	"os"
	"path/filepath"
	"strings"
	"text/template"
)

// fillIn runs a file as a template. The page shows before the app can, so its
// texts come from the catalogues here: in both languages, of which CSS shows one.
func fillIn(path string, values map[string]any) ([]byte, error) {
	page, err := template.New(filepath.Base(path)).Funcs(template.FuncMap{"text": shellText, "both": bothTexts}).ParseFiles(path)
	if err != nil {
		return nil, err
	}
	var filled bytes.Buffer
	err = page.Execute(&filled, values)
	return filled.Bytes(), err
}

func shellText(language, key string) (string, error) {
	path := catalogues + language + "/shell.txt"
	catalogue, err := os.ReadFile(path)
	if err != nil {
		return "", err
	}
	for line := range strings.Lines(string(catalogue)) {
		if text, ok := strings.CutPrefix(line, key+" = "); ok {
			return html.EscapeString(strings.TrimSpace(text)), nil
		}
	}
	return "", fmt.Errorf("%s has no %s", path, key)
}

func bothTexts(key string) (spans string, err error) {
	for _, language := range languages {
		text, err := shellText(language, key)
		if err != nil {
			return "", err
		}
		spans += fmt.Sprintf(`<span lang="%s">%s</span>`, language, text)
	}
	return spans, nil
}
