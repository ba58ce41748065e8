// Command site builds, previews and packs the static site. Run it from the
// repository's root:
//
//	site build             writes the site to dist
//	site serve [address]   serves dist, at localhost:8000 by default
//	site package           zips dist into tickwerk.zip
//
// Only index.html, sw.js and the manifest have fixed names. All other files lie
// in a folder that is named after their hash, so no cache can mix two builds.
// The same sources and tools give the same bytes.
package main

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"log"
	"net"
	"net/http"
	"os"
	"time"

	"tickwerk/web/site/pages"
)

const dist = "dist"

func main() {
	log.SetFlags(0)
	if err := run(os.Args[1:]); err != nil {
		log.Fatal("site: ", err)
	}
}

func run(args []string) error {
	arg := func(i int, fallback string) string {
		if i < len(args) {
			return args[i]
		}
		return fallback
	}
	switch arg(0, "") {
	case "build":
		return build()
	case "serve":
		return serve(arg(1, "localhost:8000"))
	case "package":
		return pack("tickwerk.zip")
	}
	return errors.New("usage: site build | serve [address] | package")
}

func serve(address string) error {
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return fmt.Errorf("%w (choose another with: make run ADDRESS=localhost:8001)", err)
	}
	fmt.Printf("Tickwerk is at http://%s/ (Ctrl+C ends it)\n", address)
	return http.Serve(listener, pages.Handler(os.DirFS(dist), "/", "no-cache"))
}

// pack gives every entry one date, so that the zip depends on the site alone.
func pack(name string) error {
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	site := os.DirFS(dist)
	err := fs.WalkDir(site, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(site, path)
		if err != nil {
			return err
		}
		file, err := w.CreateHeader(&zip.FileHeader{Name: path, Method: zip.Deflate, Modified: time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)})
		if err == nil {
			_, err = file.Write(data)
		}
		return err
	})
	if err = errors.Join(err, w.Close()); err != nil {
		return err
	}
	fmt.Println("wrote", name)
	return os.WriteFile(name, archive.Bytes(), 0o644)
}
