// Reads paths from stdin, and prints for each, as a line of JSON, the definitions that go/parser finds.
package main

import (
	"bufio"
	"encoding/json"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
)

type object = map[string]any

func read(path string) object {
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, path, nil, parser.SkipObjectResolution)
	if err != nil {
		return object{"valid": false}
	}
	// The file's own lines, whatever its `//line` comments say.
	line := func(at token.Pos) int { return files.PositionFor(at, false).Line }
	definitions := []object{}
	add := func(name *ast.Ident, node ast.Node) {
		if name.Name != "_" {
			definitions = append(definitions, object{"name": name.Name, "startLine": line(node.Pos()), "endLine": line(node.End() - 1)})
		}
	}
	ast.Inspect(file, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.FuncDecl:
			add(node.Name, node)
		case *ast.TypeSpec:
			add(node.Name, node)
			if members, isInterface := node.Type.(*ast.InterfaceType); isInterface && !node.Assign.IsValid() {
				for _, member := range members.Methods.List {
					for _, name := range member.Names {
						add(name, member)
					}
				}
			}
		}
		return true
	})
	return object{"valid": true, "definitions": definitions}
}

func main() {
	output := json.NewEncoder(os.Stdout)
	for paths := bufio.NewScanner(os.Stdin); paths.Scan(); {
		output.Encode(read(paths.Text()))
	}
}
