/// What `-T` can name.
package enum GraphvizFormat: String, CaseIterable {
    case cmapx, dot, gv, json, json0, pdf, plain
    case plainExtended = "plain-ext"
    case png, svg

    /// Whether a file can hold only one graph.
    package var isBinary: Bool { self == .png || self == .pdf }
}
