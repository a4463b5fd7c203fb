import Foundation

let limit = 10
var verbose = false
typealias Items = [Item]

@MainActor
public final class Cart: Base, Priced {
    private var items: Items = []
    var count: Int { items.count }

    init(items: Items) {
        self.items = items
    }

    deinit {}

    @discardableResult
    public func add(_ item: Item) throws -> Int {
        let local = 1
        func twice(_ n: Int) -> Int { n * 2 }
        return twice(local)
    }

    subscript(index: Int) -> Item { items[index] }
}

struct Item {
    static func == (a: Item, b: Item) -> Bool { true }
}

enum State: String {
    case open, closed
}

protocol Priced: AnyObject {
    var currency: String { get }
    func price() -> Int
}

extension Cart: Sendable {
    func clear() {}
}

actor Counter {}

func helper<T>(value: T) async -> T { value }
