# Definitions in bodies, and literals that look like code.
$verbose = false

module Report
  WORDS = %w[def end class].freeze

  class Printer
    def header(title = "a)", width: 80)
      text = <<~TEXT + <<~'RAW'
        def not_a_method
          #{title.then { |name| "}#{name}" }}
        end
      TEXT
        #{ end
      RAW
      return text if text =~ /end"\/#{width}/
      ratio = width / 2 / title.size
      quote = title.start_with?(?") ? :end : { if: 1, end: 2 }
      [text, ratio, quote, $', title.class, %r{\{end}]
    end

    def install!
      def helper = 1
      Class.new do
        attr_reader :size

        def inner(a, b)
          a += 1 while a < b
          while a > 0 do a -= 1 end
          value = if a then 1 else 2 end
          value unless b
        end
      end
    end

    def /(other) other end

    def self.end; end

    class << self
      def build name, *rest
        new(name, *rest)
      rescue ArgumentError
        nil
      end
    end
  end

  Row = Struct.new(:cells) do
    LIMIT = 3
  end
end

=begin
def commented
=end
__END__
def data
