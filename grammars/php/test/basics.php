<?php
namespace App\Shop;

const LIMIT = 10;
define('DEBUG', false);

#[Entity]
final class Cart extends Model implements Countable
{
    public const TAX = 0.2, FEE = 1;
    private array $items = [];

    public function __construct(private readonly int $owner) {}

    #[Pure]
    public static function total(array $items): float
    {
        return array_sum(array_map(fn($item) => $item->price, $items));
    }
}

interface Priced extends Named
{
    public function price(): float;
}

trait Logs
{
    protected function log(string $text): void {}
}

enum State: string
{
    case Open = 'open';
}

function &helper(int ...$values)
{
    function inner() {}
}
?>
<p>Text</p>
