import kotlin.math.max

/* A comment /* in a comment } */ fun fake() {} */
fun outer(separator: String = ")"): Any {
    val text = "}${listOf("{").map { it + '}' }}"
    val raw = """class Fake { "${text}""""
    fun inner() = raw + separator
    return inner()
}

fun listener(): Runnable {
    return object : Runnable {
        val count = 0
        override fun run() {
            println(Runnable::class)
        }
    }
}

@Suppress("UNCHECKED_CAST")
internal fun local(value: Array<String>): Array<String> {
    class Marker
    return value as Array<String>
}

enum class Sign {
    PLUS {
        val symbol = '+'
    },
    MINUS,
}

fun `a name with a { brace`() {
    println(max(1, 2))
}
