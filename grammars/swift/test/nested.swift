/* A comment /* in a comment } */ func fake() {} */
func outer(separator: String = ")") -> String {
    let text = "}\(["{"].map { $0 + "}" })"
    let raw = #"func fake() { "\(text)"#
    struct Local {
        let size: Int
    }
    func inner() -> String { raw + separator }
    return inner()
}

final class Store {
    class func make() -> Store {
        let store = Store.init()
        return store
    }

    var count = 0 {
        didSet { print(count) }
    }

    #if DEBUG
    func dump() {
        print("""
            class Fake { "
            """)
    }
    #endif

    func reset() {
        count = 0
    }
}
