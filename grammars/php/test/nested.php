<p>Text { with "marks" and function fake() </p>
<?php
use App\Models\{Cart, Item};

function outer(array $options = ['a' => ')']) {
    $text = <<<HTML
      function notOne() { {$options["a"]}
      HTML;
    $raw = <<<'RAW'
      {$ class Fake {
      RAW;
    # A comment with a } in it.
    if (!defined('LIMIT')) {
        define('LIMIT', 10);
    }
    function inner() { return "}{$_GET["x"]}"; }
    return new class ($text, $raw) {
        public $size = 0;
    };
}

function page($title) { // Leaves PHP. ?>
  <h1>it's } here</h1>
<?php }

function plain() {
    return array_map(function ($name) { return $name::class; }, ['{', "'"]);
}
