package shop

const val LIMIT = 10
var verbose = false
typealias Items = List<Item>

@Serializable
data class Cart(val owner: String, size: Int) : Base(size), Priced {
    private val items = mutableListOf<Item>()

    constructor(owner: String) : this(owner, 0) {
        println(owner)
    }

    @Throws(IOException::class)
    override fun price(): Int {
        val local = 1
        fun twice(n: Int) = n * 2
        return twice(local)
    }

    companion object {
        fun empty() = Cart("")
    }
}

interface Priced {
    fun price(): Int
}

enum class State {
    OPEN, CLOSED;

    fun isOpen() = this == OPEN
}

object Registry : Base(0) {
    const val NAME = "registry"
}

suspend fun <T> List<T>.second(): T = this[1]
