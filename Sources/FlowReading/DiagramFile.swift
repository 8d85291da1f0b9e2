import FlowModel

/// A diagram that was read and checked, which remembers where in its file each part came from.
package struct DiagramFile: Sendable {
    package let diagram: any Diagram
    /// What was guessed or ignored.
    package let warnings: [Diagnostic]
    /// The text that the diagram's offsets count in.
    package let source: SourceText

    package init(_ parsed: ParsedDiagram, in source: SourceText, encodingWarning: Diagnostic?) {
        self.source = source
        warnings =
            (encodingWarning.flatMap { parsed.declaresEncoding ? nil : [$0] } ?? [])
            + parsed.warnings.diagnostics(in: source)
        diagram = parsed.diagram
    }

    /// Gives each diagnostic that has a subject and no location the place where its element is in the file.
    package func locate(_ diagnostics: [Diagnostic]) -> [Diagnostic] {
        let wanted = Set(diagnostics.lazy.filter { $0.location == nil }.compactMap(\.subject))
        guard !wanted.isEmpty else { return diagnostics }
        let found = diagram.offsets.filter { wanted.contains($0.subject) }
        let locations = Dictionary(zip(found.map(\.subject), source.locations(at: found.map(\.offset)))) { first, _ in
            first
        }
        return diagnostics.map { diagnostic in
            var located = diagnostic
            located.location = diagnostic.location ?? diagnostic.subject.flatMap { locations[$0] }
            return located
        }
    }
}
