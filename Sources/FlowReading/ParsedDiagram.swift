import FlowModel

/// What the parser of a language gives.
package struct ParsedDiagram: Sendable {
    package var diagram: any Diagram
    package var warnings: WarningList
    /// Whether the file says that it is not UTF-8.
    let declaresEncoding: Bool

    package init(_ diagram: any Diagram, warnings: WarningList, declaresEncoding: Bool = false) {
        self.diagram = diagram
        self.warnings = warnings
        self.declaresEncoding = declaresEncoding
    }
}
