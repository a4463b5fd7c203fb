package nested

import (
	"fmt" // }
	`os`
)

type Hash interface {
	// The writer comes first.
	io.Writer
	Sum(b []byte /* ) */) []byte
}

var raw, quote = `{ "`, '"'

var table = map[string]func(int) int{
	"}": func(n int) int {
		type inner struct{ n int }
		return inner{n}.n
	},
}

func(h *hash[T]) Reset(
	size int, // in bytes
	fill rune,
) (n int, err error) {
	switch v := any(h).(type) {
	case interface{ Len() int }:
		type sized = interface{}
		fmt.Println("func fake() {", '}', v)
	}
	return 0, nil
}

func plain(a, b int) int { return a /* { */ + b }
