use strict;

our $VERSION = '1.0';
my @items;
use constant LIMIT => 10;
use constant { TAX => 20, FEE => 1 };

package Shop::Cart {
    sub new {
        my ($class) = @_;
        return bless {}, $class;
    }
}

class Counter :isa(Base) {
    method next($step) { return $step; }
}

package Shop::Order;

# Adds up a list.
sub total($items) {
    my $sum = 0;
    return $sum;
}

sub later;

1;
