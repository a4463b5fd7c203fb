# Reads paths from stdin, and prints for each, as a line of JSON, the definitions that Prism finds.
require "json"
require "prism"

def definitions(node)
  inner = node.compact_child_nodes.flat_map { |child| definitions(child) }
  return inner unless [Prism::DefNode, Prism::ClassNode, Prism::ModuleNode].include?(node.class)

  [{ name: node.name, startLine: node.location.start_line, endLine: node.location.end_line }, *inner]
end

$stdin.each_line(chomp: true) do |path|
  result = Prism.parse_file(path)
  puts JSON.generate(result.success? ? { valid: true, definitions: definitions(result.value) } : { valid: false })
end
