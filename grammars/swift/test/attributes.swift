struct Options {
    @Option() var name: String

    func check(at place: Place = #_place) {}
}
