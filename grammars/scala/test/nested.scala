import scala.util.{Failure, Success}

/* A comment /* in a comment } */ def fake = 1 */
object Nested {
  def outer(separator: String = ")"): String = {
    val text = s"}${List("{").map { _ + '}' }}"
    val raw = """def fake = { "${""""
    def inner = raw + text
    inner + separator
  }

  def anonymous(): Runnable = {
    new Thread {
      val count = 0
    }
  }

  def indented(): Runnable = {
    new Thread:
      val total = 0
  }

  def marker(): Unit = {
    case class Marker(size: Int)
  }

  val pairs = for {
    a <- List(1, 2)
  } yield a match {
    case 1 => "one"
    case _ => "more"
  }
}
