package model

import (
	"fmt"
	"html"
	"strings"

	"tickwerk/app/internal/i18n"
	"tickwerk/app/internal/link"
	"tickwerk/wasm_exec/protocol"
)

// Embedding returns a link from Share as one that shows the board alone.
func Embedding(shared link.Link) link.Link {
	return shared.With(embedParam, "1").With(sharedParam, shared.Get(sharedParam))
}

// CopyForForum puts the board on the clipboard as RLE in a [code] block. Call it,
// like CopyFrame, while the browser handles a click.
func (e *Exporter) CopyForForum() {
	if !e.m.Board.Ready() {
		return
	}
	supply := e.m.claimClipboard(e.m.telling("life.share.forum-copied"), e.m.telling("life.share.refused"))
	e.export(protocol.LifeOrder{Format: protocol.LifeRLE}, func(file protocol.LifeFile, err error) {
		supply(codeBlock(string(file.Data)), err)
	})
}

// CopyFrame puts a line of HTML on the clipboard that shows the board at an address.
func (e *Exporter) CopyFrame(address string) {
	const line = `<iframe src="%s" width="560" height="400" title="%s" loading="lazy"></iframe>`
	supply := e.m.claimClipboard(e.m.telling("life.share.frame-copied"), e.m.telling("life.share.refused"))
	supply(fmt.Sprintf(line, html.EscapeString(address), html.EscapeString(e.m.Keeper.Name())), nil)
}

// claimClipboard calls copied or refused once the browser has answered, and neither if supply gets an error.
func (m *Model) claimClipboard(copied, refused func()) (supply func(string, error)) {
	supplied := false
	claimed := m.screen.ClaimClipboard(func(err error) {
		if err == nil {
			copied()
		} else if supplied {
			refused()
		}
	})
	return func(text string, err error) {
		supplied = err == nil
		claimed(text, err)
	}
}

// telling returns a function that shows a text of the catalogues as news.
func (m *Model) telling(key string) func() { return func() { m.tab.Notices.Tell(i18n.T(key)) } }

// codeBlock wraps a text for a forum. A comment in it must not end the block.
func codeBlock(text string) string {
	const end = "/code]"
	parts := strings.Split(text, "[")
	for i, part := range parts[1:] {
		if len(part) >= len(end) && strings.EqualFold(part[:len(end)], end) {
			parts[i+1] = " " + part
		}
	}
	return "[code]\n" + strings.Join(parts, "[") + "[/code]\n"
}
