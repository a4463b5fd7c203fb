VERSION = "1.0"
$verbose = false

module Shop
  # A cart.
  class Cart < Base::Model
    LIMIT = 10
    attr_reader :items, :owner

    def initialize(items = [])
      @items = items
    end

    def self.build(*args) = new(args)

    def total=(value)
      text = <<~SQL
        def not_a_method; end
      SQL
    end

    private def empty?
      items.none?
    end

    class << self
      def find(id); end
    end

    def <=>(other) = total <=> other.total
  end
end

class Shop::Order
end

def Shop.open; end

def helper
  yield
end
