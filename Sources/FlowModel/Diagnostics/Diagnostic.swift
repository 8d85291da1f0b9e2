/// A place in a text file.
public struct TextLocation: Hashable, Sendable {
    /// The line, from 1.
    public var line: Int
    /// The column in Unicode scalars, from 1.
    public var column: Int
    /// The text round the place, and under it a caret that points at it.
    public var excerpt: String?

    /// Creates a location.
    public init(line: Int, column: Int, excerpt: String? = nil) {
        self.line = line
        self.column = column
        self.excerpt = excerpt
    }
}

/// A message about the input: what is wrong, and where.
public struct Diagnostic: Hashable, Sendable, CustomStringConvertible {
    /// Whether work went on.
    public enum Severity: String, Hashable, Sendable {
        case warning, error
    }

    /// The element that a message is about, by its id.
    public enum Subject: Hashable, Sendable {
        case node(String)
        case edge(String)

        /// As in `node "a"`.
        package var name: String {
            switch self {
            case .node(let id): "node \(id.quoted)"
            case .edge(let id): "edge \(id.quoted)"
            }
        }
    }

    /// Whether work went on.
    public var severity: Severity
    /// What is wrong. It names the node or edge.
    public var message: String
    /// The element that the message is about.
    public var subject: Subject?
    /// The place in the file, where that is known.
    public var location: TextLocation?

    /// Creates a diagnostic.
    public init(_ severity: Severity, _ message: String, subject: Subject? = nil, location: TextLocation? = nil) {
        self.severity = severity
        self.message = message
        self.subject = subject
        self.location = location
    }

    /// The message as `line:column: severity: text`.
    public var description: String { formatted(file: nil) }

    /// The message as `file:line:column: severity: text`. An error also shows its line, with a caret.
    public func formatted(file: String?) -> String {
        let place = [file, location.map { "\($0.line):\($0.column)" }].compactMap { $0 }.joined(separator: ":")
        let excerpt = severity == .error ? location?.excerpt.map { "\n" + $0 } : nil
        return (place.isEmpty ? "" : place + ": ") + "\(severity.rawValue): \(message)" + (excerpt ?? "")
    }
}
