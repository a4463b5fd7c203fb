package store

import "fmt"

const Limit = 10

const (
	first = iota
	second, third = 1, 2
)

var cache = map[string]int{}

var (
	Verbose bool
)

// Store keeps items.
type Store[T any] struct {
	Base
	items []T
}

type (
	Reader interface {
		fmt.Stringer
		Read(p []byte) (int, error)
	}
	ID    int
	Alias = Store[int]
)

func New[T any](items ...T) *Store[T] {
	const local = 1
	var count int
	type pair struct{ a, b int }
	return &Store[T]{items: items}
}

func (s *Store[T]) Add(
	item T,
) error {
	return nil
}

func (ID) label() string { return "id" }

func inAssembly(x int) int

func describe(value interface{ Name() string }) {}
