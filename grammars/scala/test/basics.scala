package shop

val Limit = 10
var verbose = false
type Items = List[Item]

@deprecated("old")
case class Cart(owner: String) extends Base(owner) with Priced {
  private val items = List.empty[Item]

  def this() = this("")

  @inline
  override def price(tax: Double): Int = {
    val local = 1
    def twice(n: Int) = n * 2
    twice(local)
  }

  def +(item: Item): Cart = this
}

trait Priced {
  def price(tax: Double): Int
}

object Cart:
  def empty: Cart =
    Cart("")

  // Not part of it.

enum State:
  case Open, Closed

given ordering: Ordering[Cart] with
  def compare(a: Cart, b: Cart): Int = 0

extension (cart: Cart)
  def isEmpty: Boolean = true

def helper[T](value: T): T = value
