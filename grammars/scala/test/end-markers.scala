object Store:
  class Shelf(size: Int):
    def this() =
      this(0)
    end this

    val rows =
      size / 2
    end rows

    /** Not a part of `rows`. */
    def count: Int =
      if size > 0 then
        size
      else 0
      end if
      // The last word.
    end count

    def last = 1
  end Shelf

  given Ordering[Shelf] with
    def compare(a: Shelf, b: Shelf) = 0
  end given

  extension (shelf: Shelf)
    def isEmpty =
      shelf.count == 0
  end extension

  enum Side:
    case Left, Right
  end Side
end Store
