package main

import (
	"bytes"
	"path/filepath"
	"regexp"
	"slices"
)

const catalogues = "app/internal/i18n/"

var languages = []string{"en", "de"}

// addTexts joins each folder of catalogues into one sorted file without comments: texts/en.txt, texts/en-arena.txt and so on.
func addTexts(assets files) error {
	comments := regexp.MustCompile(`(?m)^(#.*)?\n`)
	for _, language := range languages {
		for suffix, folder := range map[string]string{"": "", "-arena": "arena"} {
			paths, _ := filepath.Glob(filepath.Join(catalogues, language, folder, "*.txt"))
			joined, err := concatenate(paths...)
			if err != nil {
				return err
			}
			assets["texts/"+language+suffix+".txt"] = bytes.Join(slices.SortedFunc(bytes.Lines(comments.ReplaceAll(joined, nil)), bytes.Compare), nil)
		}
	}
	return nil
}
