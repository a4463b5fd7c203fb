package plain

// F is exported.
func F() {}

func (s *Store) Get(key string) (value any, ok bool) { return nil, false }

func (Store) lower(each func(int) bool) {}

func empty() interface{} { return nil }

func pair() struct{ a, b int } { panic("}") }

func _() {}

func assembly(a int)

var table = map[int]int{1: 2}

func commented(a /* first */ int) {}
