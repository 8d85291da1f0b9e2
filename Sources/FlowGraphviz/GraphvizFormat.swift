/// What `-T` can name.
enum GraphvizFormat: String, CaseIterable {
    case cmapx, dot, gv, json, json0, pdf, plain
    case plainExtended = "plain-ext"
    case png, svg

    /// Whether a file can hold only one graph.
    var isBinary: Bool { self == .png || self == .pdf }
}
