<?php
// Reads paths from stdin, and prints for each, as a line of JSON, the definitions that nikic/php-parser finds.
require 'PhpParser/autoload.php';

use PhpParser\{Error, Node, NodeFinder, ParserFactory};
use PhpParser\Node\Stmt\{ClassLike, ClassMethod, Function_};

$parser = (new ParserFactory())->create(ParserFactory::ONLY_PHP7);
$isDefinition = fn (Node $node) =>
    ($node instanceof ClassLike || $node instanceof ClassMethod || $node instanceof Function_) && $node->name;
$locate = fn (Node $node) =>
    ['name' => $node->name->name, 'startLine' => $node->getStartLine(), 'endLine' => $node->getEndLine()];

while ($line = fgets(STDIN)) {
    try {
        $found = (new NodeFinder())->find($parser->parse(file_get_contents(rtrim($line, "\n"))), $isDefinition);
        $verdict = ['valid' => true, 'definitions' => array_map($locate, $found)];
    } catch (Error) {
        $verdict = ['valid' => false];
    }
    echo json_encode($verdict, JSON_INVALID_UTF8_SUBSTITUTE), "\n";
}
