/// What `-T` can name.
package enum GraphvizFormat: String, CaseIterable {
    case canon, cmapx
    case cmapxWithoutPolygons = "cmapx_np"
    case dot
    case dotJSON = "dot_json"
    case eps, gv, imap
    case imapWithoutPolygons = "imap_np"
    case json, json0, pdf, plain
    case plainExtended = "plain-ext"
    case png, ps, ps2, svg
    case inlineSVG = "svg_inline"
    case svgz, xdot
    case xdotJSON = "xdot_json"

    /// Whether it is painted from the marks alone. Such a file holds only one graph.
    package var isPainted: Bool { [.png, .pdf, .eps, .ps, .ps2].contains(self) }
}
