class Buffer
// Only for tests.
internal constructor(
  val size: Int,
) : Base() {
  val length
    @JvmName("length")
    get() = size

  fun clear() {
    final = true
    val copy = ByteArray(size)
    get(copy)
  }
}

class Small { fun run() {} }

@Retention(SOURCE)
@Target(CLASS)
annotation class Marker
