import FlowModel
import FlowRender

/// Calls nodes and edges what a reader of the picture would: by labels and ports, since ids are often UUIDs.
struct Naming: Sendable {
    struct Entry: Sendable {
        let id: String
        let role: PartRole
        /// All that the node says; its first line is its title.
        let text: String?
        let content: @Sendable () -> FlowContent?
    }

    /// A longer handle is an application's code for a port, and not its name.
    private static let longestHandle: Int = 40
    /// As much of an id as tells two nodes of one title apart.
    private static let shownIDLength: Int = 12

    private var entries: [String: Entry] = [:]
    private var titleCounts: [String: Int] = [:]

    /// Of two entries with one id, the first counts.
    init(_ nodes: [Entry]) {
        for node in nodes where entries[node.id] == nil {
            entries[node.id] = node
            if node.role.has(.principal) {
                titleCounts[title(of: node.id), default: 0] += 1
            }
        }
    }

    /// As in `node "Loader"`.
    func node(_ id: String) -> String {
        let role = entries[id]?.role ?? .node
        return role.has(.numbered) && title(of: id) == id ? Self.numbered(id) : role.noun + " " + quoted(id)
    }

    /// As in `edge Loader.vae → Decode.vae`, or `message 4`.
    func edge(
        _ id: String, role: PartRole, from source: (node: String, handle: String?),
        to target: (node: String, handle: String?)
    )
        -> String
    {
        role.has(.numbered) ? Self.numbered(id) : "edge " + wire(from: source, to: target)
    }

    func bare(_ id: String) -> String { Self.bare(title(of: id)) + distinction(of: id) }

    private static func numbered(_ id: String) -> String {
        bare(id.split(separator: ":", maxSplits: 1).joined(separator: " "))
    }

    func quoted(_ id: String) -> String { title(of: id).quoted + distinction(of: id) }

    /// As in `Loader.vae → Decode.vae`.
    func wire(from source: (node: String, handle: String?), to target: (node: String, handle: String?)) -> String {
        end(source, role: .source) + " → " + end(target, role: .target)
    }

    private func title(of id: String) -> String {
        entries[id]?.text?.split(whereSeparator: \.isNewline).first.flatMap { String($0).onOneLine.nilIfEmpty } ?? id
    }

    private func distinction(of id: String) -> String {
        guard titleCounts[title(of: id), default: 0] > 1, title(of: id) != id else { return "" }
        return " (\(Self.bare(id.count > Self.shownIDLength ? "…" + id.suffix(Self.shownIDLength) : id)))"
    }

    private func end(_ end: (node: String, handle: String?), role: NodeHandle.Role) -> String {
        let name = bare(end.node)
        guard let handle = end.handle else { return name }
        let isReadable =
            handle.count <= Self.longestHandle && handle.count(where: \.isNumber) < 6
            && handle.allSatisfy { $0.isLetter || $0.isNumber || "_ ".contains($0) }
        let shown = isReadable ? nil : entries[end.node]?.content()?.rowName(ofHandle: handle, role: role)
        return name + "." + Self.bare(shown ?? handle)
    }

    /// Text without quotes, but as short and as safe to print as with them.
    static func bare(_ text: String) -> String { String(text.quoted.dropFirst().dropLast()) }
}

extension FlowContent {
    /// The text of the row of a card that has a handle.
    fileprivate func rowName(ofHandle id: String, role: NodeHandle.Role) -> String? {
        table?.rows.joined().lazy.compactMap { cell in
            let isPort = !cell.isHeader && cell.handles.contains { $0.id == id && $0.type == role }
            return isPort ? cell.content.plainText.onOneLine.nilIfEmpty : cell.content.rowName(ofHandle: id, role: role)
        }.first
    }
}

extension Naming {
    func name(of line: Geometry.Line) -> String {
        edge(line.id, role: line.role, from: (line.source, line.sourceHandle), to: (line.target, line.targetHandle))
    }
}
